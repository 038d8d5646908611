#include "core/frame/school_pixels.h"

namespace coil {
namespace {

constexpr Rgb kAlert{255, 0, 0};

struct Ground {
    Rgb lit;
    Rgb remembered;
};

Ground groundOf(Tile tile) {
    switch (tile) {
    case Tile::Floor: return {{52, 34, 10}, {0, 0, 10}};
    case Tile::Desk: return {{100, 40, 4}, {6, 8, 26}};
    case Tile::Locker: return {{44, 92, 84}, {14, 20, 52}};
    default: return {{104, 84, 72}, {14, 20, 52}};
    }
}

/// A bit for each of eight beats, set where the monster dips.
int rhythmOf(Figure figure) {
    switch (figure) {
    case Figure::Ghost: return 0b11110000;
    case Figure::Runner: return 0b10101010;
    case Figure::Hound: return 0b10100000;
    default: return 0;
    }
}

int beatAt(Tick now) {
    return now / kSchoolBeatTicks & 7;
}

} // namespace

Rgb pixelOfMonster(const Entity& monster, bool isInLight, Tick now) {
    const Rgb colour = colourOf(monster).dimmed(isInLight ? 255 : 110);
    if (isAlerted(monster))
        return beatAt(now) % 2 == 0 ? kAlert : colour;
    return colour.dimmed((rhythmOf(monster.figure()) >> beatAt(now) & 1) != 0 ? 140 : 255);
}

Rgb pixelOfPassage(const Entity& passage, Tick now) {
    const Passage state = passage.as<Passage>(Field::State);
    if (passage.figure() == Figure::Door && state == Passage::Open)
        return colourOf(passage).dimmed(45);
    return colourOf(passage).dimmed(state != Passage::Locked && beatAt(now) < 4 ? 255 : 110);
}

Rgb pixelInTheDark(Tile tile, const Lighting& lighting, Cell cell) {
    if (const int brightness = lighting.brightnessAt(cell); brightness > 0)
        return groundOf(tile).lit.dimmed(brightness);
    return lighting.isKnown(cell) ? groundOf(tile).remembered : Rgb{};
}

} // namespace coil
