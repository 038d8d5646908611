#include "core/frame/layers.h"
#include "core/scene/discs.h"
#include "core/surface/free_travel.h"

namespace coil {
namespace {

constexpr int kFatEdgeLevel = 120; // 255ths

bool isFat(const Entity& entity) {
    return hasShape(entity, BodyShape::Trail) && discRadiusOf(entity) > kTrailRadius;
}

} // namespace

void FatTrailLayer::update(const PixelContext& context, std::vector<Cell>& changed) {
    const bool hadAny = m_hasAny;
    m_hasAny = std::ranges::any_of(context.indexed.all(Kind::Body),
                                   [&](EntityId id) { return isFat(context.scene[id]); });
    if (!m_hasAny && !hadAny)
        return;
    for (const Cell cell : context.indexed.changedCells())
        for (const Heading heading : kHeadings)
            if (const Cell beside = context.scene.surface().step({cell, heading}).cell; beside != kNoCell)
                changed.push_back(beside);
}

bool FatTrailLayer::draw(const PixelContext& context, Cell cell, const TopMark& /*mark*/, Rgb& pixel) const {
    if (!m_hasAny || isRaised(context.scene.tiles()[cell]))
        return false;
    const Surface& surface = context.scene.surface();
    EntityId top = kNoEntity;
    const auto consider = [&](IndexedScene::Mark mark) {
        const Entity& body = context.scene[mark.id];
        if (isFat(body) && (top == kNoEntity || mark.id > top) && context.lighting.shows(body, cell) &&
            areWithin(surface, surface.placeOf({cell}), body.trail.at(mark.serial).place,
                      kUnitsPerCell * 6 / 5))
            top = mark.id;
    };
    for (const Heading heading : kHeadings)
        if (const Cell beside = surface.step({cell, heading}).cell; beside != kNoCell)
            context.indexed.forEachMark(beside, consider);
    if (top != kNoEntity)
        pixel = colourOf(context.scene[top], context.seats).dimmed(kFatEdgeLevel);
    return top != kNoEntity;
}

} // namespace coil
