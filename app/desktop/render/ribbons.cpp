#include "app/desktop/render/ribbons.h"

namespace coil {
namespace {

/// A block's square fills nine tenths of its glyph.
constexpr float kBlockSize = 1 / 0.9F;

} // namespace

/// Blocks overlap, so every fifth one and those at the turns cover them all. The glyph shows the edges of
/// the blocks in between.
void addRibbon(Sprites& sprites, const Surface& surface, const Entity& body, Rgb colour, double time) {
    static const Glyph plain("ribbon");
    static const Glyph outline("ribbon_outline");

    const Trail& trail = body.trail;
    const Reach reach = reachOf(body, time);
    const auto add = [&](Glyph glyph, const Spot& spot, Rgb tint) {
        sprites.push_back({glyph, spot, kBlockSize, paint(tint)});
    };

    add(plain, spotAlong(surface, body, reach.tail), colour);
    for (auto serial = trail.tailSerial(); serial < reach.head; ++serial)
        if (trail.at(serial).place.angle != trail.at(serial + 1).place.angle || trail.at(serial).warped ||
            trail.at(serial + 1).warped)
            add(plain, spotOf(trail.at(serial).place), colour);

    // Blocks count from 1 at the head.
    const auto blocks = static_cast<int>(reach.head - reach.tail + 1.01);
    for (int block = blocks - blocks % kBlocksPerCell; block > 0; block -= kBlocksPerCell) {
        const bool isOutlined = block % kBlocksPerBand == 0;
        add(isOutlined ? outline : plain, spotAlong(surface, body, reach.head - (block - 1)),
            isOutlined ? colour.lightened() : colour);
    }
}

} // namespace coil
