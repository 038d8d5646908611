#include "core/frame/layers.h"
#include "core/look/flames.h"
#include "core/scene/building.h"

#include <utility>

namespace coil {
namespace {

constexpr Rgb kRuin{26, 5, 2};
constexpr Rgb kWindow{255, 220, 110};

/// What a cell goes through once fire reaches it.
constexpr std::array<Rgb, 8> kFlood{{{255, 236, 160},
                                     {255, 170, 30},
                                     {240, 96, 8},
                                     {190, 48, 2},
                                     {130, 22, 0},
                                     {80, 10, 0},
                                     {44, 4, 0},
                                     {20, 2, 0}}};
constexpr Tick kFloodStepTicks = ticksIn(175);

// Brightness in 255ths.
constexpr int kBuildingLevel = 110;
constexpr int kRibLevel = 150;

/// -1 before and after the flood.
int floodStep(Tick reachedAt, Tick now) {
    return now >= reachedAt && now - reachedAt < kFloodStepTicks * std::ssize(kFlood)
               ? (now - reachedAt) / kFloodStepTicks
               : -1;
}

} // namespace

void FireLayer::update(const PixelContext& context, std::vector<Cell>& changed) {
    const Tick now = context.scene.tick();
    if (context.indexed.isNew())
        m_buildings.clear();
    m_fires.update(context.indexed);
    for (const Cell cell : m_fires.cells())
        if (floodStep(m_fires.reachedAt(cell), now) != floodStep(m_fires.reachedAt(cell), context.drawnAt) ||
            now < context.drawnAt)
            changed.push_back(cell);
    showBuildings(context.indexed, changed);
    showFlames(context, changed);
}

bool FireLayer::draw(const PixelContext& context, Cell cell, const TopMark& mark, Rgb& pixel) const {
    const Scene& scene = context.scene;
    if (mark) {
        const Entity& body = scene[mark->id];
        if (!hasShape(body, BodyShape::Spine))
            return false;
        const Rgb flames = m_flames[mark->id];
        if (body.figure() != Figure::BrokenTail && mark->serial == body.trail.headSerial())
            pixel = flames.lightened().lightened();
        else
            pixel = mark->serial / kVertebraePerCell % 2 == 0 ? flames : flames.dimmed(kRibLevel);
        return true;
    }
    if (!context.lighting.isKnown(cell))
        return false;
    const bool burns = scene.scorchedAt(cell) != 0 && isWalkable(scene.tiles()[cell]);
    const int step = burns ? floodStep(m_fires.reachedAt(cell), scene.tick()) : -1;
    if (step < 0)
        return m_buildings.draw(cell, pixel);
    pixel = kFlood[step];
    return true;
}

void FireLayer::showBuildings(const IndexedScene& indexed, std::vector<Cell>& changed) {
    const Scene& scene = indexed.scene();
    m_decals.clear();
    for (const EntityId id : indexed.all(Kind::Prop)) {
        const Entity& building = scene[id];
        if (!isBuilding(building))
            continue;
        const bool stands = isStanding(building) ||
                            scene.tick() < m_fires.arrival(scene, building.place, building[Field::Since]);
        m_decals.push_back({building.place, sideOf(building),
                            stands ? colourOf(building).dimmed(kBuildingLevel) : kRuin,
                            stands ? kWindow : kRuin});
    }
    m_buildings.show(scene.surface(), m_decals, changed);
}

void FireLayer::showFlames(const PixelContext& context, std::vector<Cell>& changed) {
    const Scene& scene = context.scene;
    for (const EntityId id : context.indexed.all(Kind::Body)) {
        const Entity& body = scene[id];
        if (!hasShape(body, BodyShape::Spine))
            continue;
        m_flames.resize(scene.entities().size());
        if (const Rgb flames = flameColourOf(context.indexed, body, context.seats);
            std::exchange(m_flames[id], flames) != flames)
            for (auto serial = body.trail.tailSerial(); serial <= body.trail.headSerial(); ++serial)
                changed.push_back(scene.surface().cellAt(body.trail.at(serial).place));
    }
}

} // namespace coil
