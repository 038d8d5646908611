#include "app/desktop/render/haunt/lock_art.h"

#include "core/scene/memory.h"

#include <algorithm>

namespace coil {
namespace {

constexpr Rgb kInk{30, 22, 26};

Glyph signOf(const Entity& entity) {
    static const std::array signs{Glyph("haunt/sign_disc"),   Glyph("haunt/sign_triangle"),
                                  Glyph("haunt/sign_square"), Glyph("haunt/sign_star"),
                                  Glyph("haunt/sign_moon"),   Glyph("haunt/sign_cross")};
    return signs[static_cast<unsigned>(entity[Field::Lock]) % signs.size()];
}

void addDoor(Sprites& sprites, const Entity& door, const Moment& moment) {
    static const Glyph sill("haunt/door_sill");
    static const Glyph leaf("haunt/door");
    static const Glyph padlock("haunt/padlock");
    static const Glyph glow("glow");
    constexpr float kOpeningSeconds = 0.22F;

    const Spot spot = spotOf(door.place);
    const Passage state = door.as<Passage>(Field::State);
    const float shut =
        state == Passage::Open
            ? std::clamp(1 - moment.secondsSince(door[Field::Since]) / kOpeningSeconds, 0.0F, 1.0F)
            : 1;
    if (state == Passage::Open)
        sprites.push_back({sill, spot, 1.1F, paint(colourOf(door))});
    if (state == Passage::Unlocked)
        sprites.push_back({glow, spot, 3.6F, shine(colourOf(door), 0.6F + 0.2F * moment.sway(spot, 4))});
    if (shut == 0)
        return;
    sprites.push_back({leaf, spot, 1.16F, paint(colourOf(door), shut)});
    if (state == Passage::Locked)
        sprites.push_back({padlock, spot, 1.05F, paint(kUntinted), true});
    sprites.push_back({signOf(door),
                       spot,
                       state == Passage::Locked ? 0.36F : 0.55F,
                       paint(state == Passage::Locked ? colourOf(door).lightened() : kUntinted, shut),
                       true,
                       {0, state == Passage::Locked ? 0.1F : 0}});
}

} // namespace

void addKey(Sprites& sprites, const Entity& key, const Moment& moment, float scale) {
    static const Glyph blade("haunt/key");
    static const Glyph glow("glow");

    const Spot spot = spotOf(key.place);
    const float sway = moment.sway(spot, 2.5F);
    const Spot tilted = spot.turnedTo(0.7F + 0.12F * sway);
    sprites.push_back({glow, spot, (2.8F + 0.2F * sway) * scale, shine(colourOf(key), 0.6F)});
    sprites.push_back({blade, tilted, 1.3F * scale, paint(colourOf(key)), true});
    sprites.push_back(
        {signOf(key), spot.turnedTo(0), 0.36F * scale, paint(kInk), true, tilted.forward() * -0.29F * scale});
}

void addPassages(Sprites& sprites, const IndexedScene& indexed, const Moment& moment) {
    static const Glyph barredExit("haunt/exit_barred");
    for (const EntityId id : indexed.all(Kind::Prop)) {
        const Entity& prop = indexed.scene()[id];
        if (prop.figure() == Figure::Door)
            addDoor(sprites, prop, moment);
        else if (prop.figure() == Figure::Exit && !isOpenExit(prop))
            sprites.push_back({barredExit, spotOf(prop.place), 1.3F, paint(kUntinted), true});
    }
}

void addBeacons(Sprites& sprites, const IndexedScene& indexed, const Moment& moment) {
    static const Glyph exit("haunt/exit");
    static const Glyph glow("glow");
    for (const EntityId id : indexed.all(Kind::Prop)) {
        if (const Entity& prop = indexed.scene()[id]; isOpenExit(prop)) {
            const Spot spot = spotOf(prop.place);
            sprites.push_back({glow, spot, 4.6F + 0.5F * moment.sway(spot, 3), shine(colourOf(prop), 0.55F)});
            sprites.push_back({exit, spot, 1.3F, paint(kUntinted), true});
        }
    }
}

} // namespace coil
