#include "core/look/skins.h"

#include "app/desktop/render/layers.h"

namespace coil {
namespace {

/// Of a longer body only the front has studs.
constexpr int kMostStuds = 150;
/// Cells over which a tail narrows, and its studs with it.
constexpr float kTaper = 4;

void addSkin(Sprites& sprites, const Entity& body, const Skin& skin, const DrawContext& context) {
    const FigureLook& look = lookOf(body);
    const TubeShape& shape = tubeShapeOf(body);
    const float back = shape.clearance + 2 * shape.halfHeight;
    const SpriteImage stud(skin.stud);
    const BodyExtent extent = extentOf(body, context.time);
    const double cells = (extent.head - extent.tail) / look.nodesPerCell;
    for (int index = 0; index < kMostStuds; ++index) {
        const double behind = 1.2 * look.size + index * skin.spacing;
        if (behind > cells - 0.5)
            break;
        const Spot spot = spotAlong(context.surface(), body, extent.head - behind * look.nodesPerCell);
        const float size = 0.45F + 0.55F * std::min(static_cast<float>(cells - behind) / kTaper, 1.0F);
        if (context.frame.lighting().shows(body, context.surface().cellAt(placeOf(spot))))
            sprites.push_back(Sprite{stud, spot, size}.paintedAt(back * (0.1F + 0.9F * size)));
    }
    sprites.push_back(
        Sprite{skin.crest, headSpot(context.surface(), body, context.time), kCrestScale * look.size}
            .paintedAt(0.3F * look.size + 0.4F));
}

} // namespace

void drawSkins(Drawing& drawing, const DrawContext& context) {
    context.forEachHead([&](const Entity& body) {
        const Skin* skin = body.seat() == kNoSeat ? nullptr : context.skins[body.seat()];
        if (skin && !skin->crest.empty() && body.figure() != Figure::Girl &&
            body.figure() != Figure::BrokenTail && !hasShape(body, BodyShape::Trail))
            addSkin(drawing.sprites, body, *skin, context);
    });
}

} // namespace coil
