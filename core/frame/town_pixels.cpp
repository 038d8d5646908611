#include "core/frame/town_pixels.h"

#include "core/look/rhythm.h"
#include "core/look/temper.h"
#include "core/scene/actor.h"

#include <utility>

namespace coil {
namespace {

constexpr Rgb kRuin{26, 5, 2};
constexpr Rgb kWindow{255, 220, 110};
constexpr Rgb kParriedIce{255, 240, 170};

/// What a cell goes through from the moment that fire reaches it.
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

/// One who winds up blinks in the colour of ice.
Rgb colourOfActor(const Entity& actor, Tick now) {
    if (actor.figure() == Figure::Ice)
        return actor[Field::State] != 0 ? kParriedIce : colourOf(actor);
    const bool blinks =
        actor.as<Errand>(Field::State) == Errand::WindingUp && isLit(actor[Field::Since], now);
    return blinks ? kIceColour : colourOf(actor);
}

} // namespace

void TownPixels::update(const IndexedScene& indexed, std::vector<Cell>& changed) {
    const Tick now = indexed.scene().tick();
    if (indexed.isNew()) {
        m_buildings.clear();
        m_actors.clear();
    }
    m_fires.update(indexed);
    for (const Cell cell : m_fires.cells())
        if (floodStep(m_fires.reachedAt(cell), now) != floodStep(m_fires.reachedAt(cell), m_updatedAt) ||
            now < m_updatedAt)
            changed.push_back(cell);
    showBuildings(indexed, changed);
    showActors(indexed, changed);
    showFlames(indexed, changed);
    m_updatedAt = now;
}

Rgb TownPixels::vertebra(const Scene& scene, IndexedScene::Mark mark) const {
    const Entity& body = scene[mark.id];
    const Rgb flames = m_flames[mark.id];
    if (body.figure() == Figure::Serpent && mark.serial == body.trail.headSerial())
        return flames.lightened().lightened();
    return mark.serial / kVertebraePerCell % 2 == 0 ? flames : flames.dimmed(kRibLevel);
}

std::optional<Rgb> TownPixels::groundAt(const Scene& scene, Cell cell) const {
    const bool burns = scene.scorchedAt(cell) != 0 && scene.tiles()[cell] == Tile::Floor;
    const int step = burns ? floodStep(m_fires.reachedAt(cell), scene.tick()) : -1;
    return step < 0 ? m_buildings.at(cell) : kFlood[step];
}

void TownPixels::showBuildings(const IndexedScene& indexed, std::vector<Cell>& changed) {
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

void TownPixels::showActors(const IndexedScene& indexed, std::vector<Cell>& changed) {
    const Scene& scene = indexed.scene();
    const Surface& surface = scene.surface();
    m_decals.clear();
    for (const EntityId id : indexed.all(Kind::Actor)) {
        const Cell cell = surface.cellAt(placeAt(surface, scene[id], scene.tick() * kInstantsPerTick));
        m_decals.push_back(
            {.centre = surface.placeOf({cell}), .middle = colourOfActor(scene[id], scene.tick())});
    }
    // Actors come in no fixed order, and which of two on a cell shows must not depend on it.
    std::ranges::sort(m_decals, {}, [](const Decal& decal) { return decal.middle.red; });
    m_actors.show(surface, m_decals, changed);
}

void TownPixels::showFlames(const IndexedScene& indexed, std::vector<Cell>& changed) {
    const Scene& scene = indexed.scene();
    for (const EntityId id : indexed.all(Kind::Body)) {
        const Entity& body = scene[id];
        if (!hasSpine(body))
            continue;
        m_flames.resize(scene.entities().size());
        if (const Rgb flames = flamesOf(indexed, body); std::exchange(m_flames[id], flames) != flames)
            for (auto serial = body.trail.tailSerial(); serial <= body.trail.headSerial(); ++serial)
                changed.push_back(scene.surface().cellAt(body.trail.at(serial).place));
    }
}

} // namespace coil
