#include "core/frame/layers.h"

namespace coil {
namespace {

struct Ground {
    Rgb lit;
    Rgb remembered;
};

Ground groundOf(Tile tile) {
    switch (isRaised(tile) ? tile : Tile::Floor) {
    case Tile::Floor: return {{52, 34, 10}, {0, 0, 10}};
    case Tile::Desk: return {{100, 40, 4}, {6, 8, 26}};
    case Tile::Locker: return {{44, 92, 84}, {14, 20, 52}};
    default: return {{104, 84, 72}, {14, 20, 52}};
    }
}

} // namespace

bool LightLayer::draw(const PixelContext& context, Cell cell, const TopMark& /*mark*/, Rgb& pixel) {
    const Lighting& lighting = context.lighting;
    if (!lighting.isDark() || context.banner.covers(cell))
        return false;
    const Tile tile = context.scene.tiles()[cell];
    if (const int brightness = lighting.brightnessAt(cell); brightness > 0)
        pixel = groundOf(tile).lit.dimmed(brightness);
    else
        pixel = lighting.isKnown(cell) ? groundOf(tile).remembered : Rgb{};
    return true;
}

} // namespace coil
