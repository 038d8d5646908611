#include "app/desktop/render/layers.h"

#include <numbers>

namespace coil {
namespace {

void addWarp(Sprites& sprites, const Entity& warp, const DrawContext& context) {
    Spot spot = spotOf(warp.place);
    sprites.push_back({"glow", spot, 2.8F, asLight(colourOf(warp), 0.4F)});
    spot.angle = context.seconds * (warp.figure() == Figure::WarpExit ? -0.6F : 2.0F);
    sprites.push_back(spriteOf(warp, spot, paint(colourOf(warp).lightened())));
    addNumber(sprites, warp[Field::Value] + 1, spot, 0, 0.5F, paint(kUntinted, 0.9F));
}

/// It pulses, and fills as the wall is about to rise.
void addWallWarning(Sprites& sprites, const Entity& warning, const DrawContext& context) {
    const double age = std::max(context.time - warning[Field::Since], 0.0);
    const float risen = progressOf(warning, context.time);
    const auto beat = static_cast<float>(0.7 + 0.3 * std::cos(2 * std::numbers::pi * age / kBlinkTicks));

    sprites.push_back(
        Sprite{"block", spotOf(warning.place), 0.9F * risen, paint(colourOf(warning), 0.6F)}.shownAs(
            {Model::Block, colourOf(warning), risen, 0, 0.5F * risen}));
    sprites.push_back(spriteOf(warning, spotOf(warning.place), paint(colourOf(warning).lightened(), beat)));
}

} // namespace

void drawTerrain(Drawing& drawing, const DrawContext& context) {
    for (const Entity& prop : context.all(Kind::Prop)) {
        switch (prop.figure()) {
        case Figure::WallWarning: addWallWarning(drawing.sprites, prop, context); break;
        case Figure::Warp:
        case Figure::WarpEntry:
        case Figure::WarpExit: addWarp(drawing.sprites, prop, context); break;
        default: break;
        }
    }
}

} // namespace coil
