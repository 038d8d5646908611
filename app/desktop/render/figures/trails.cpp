#include "app/desktop/render/layers.h"
#include "core/scene/discs.h"

namespace coil {

void drawTrails(Drawing& drawing, const DrawContext& context) {
    static const SpriteImage cap("trails/cap");
    static const SpriteImage pattern("patterns/line");

    for (const Entity& body : context.all(Kind::Body)) {
        if (!hasShape(body, BodyShape::Trail) || body.trail.empty())
            continue;
        drawing.hasTrails = true;
        if (body.trail.size() < 2 && body.figure() != Figure::LaidTrail) // A head in a gap.
            continue;
        const float radius = static_cast<float>(discRadiusOf(body)) / kUnitsPerCell;
        const Rgb colour = context.litColourOf(body);
        const BodyExtent extent = extentOf(body, context.time);
        addSpine(drawing.strips, context.surface(), body, extent, {asLight(colour), 2 * radius, 0});
        for (const double end : {extent.tail, extent.head})
            drawing.sprites.push_back(
                Sprite{cap, spotAlong(context.surface(), body, end), 2.08F * radius, paint(colour)}.shownAs(
                    {Model::Omitted}));
        drawing.tubes.push_back({.body = context.idOf(body),
                                 .colour = colour,
                                 .pattern = pattern,
                                 .girth = radius * kUnitsPerCell / kTrailRadius});
    }
}

} // namespace coil
