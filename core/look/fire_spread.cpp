#include "core/look/fire_spread.h"

#include "core/surface/free_travel.h"

#include <cmath>
#include <utility>

namespace coil {
namespace {

/// A flood takes longer in a wider loop, but it also runs faster.
double floodTicks(double reachInCells) {
    return std::min(ticksIn(250) + ticksIn(25) * reachInCells, double{ticksIn(1100)});
}

} // namespace

void FireSpread::update(const IndexedScene& indexed) {
    const Scene& scene = indexed.scene();
    std::erase_if(m_cells, [this](Cell cell) {
        Burn& burn = m_burns[cell];
        burn.isListed = burn.scorchedAt != 0 && m_updatedAt - burn.scorchedAt < kTraceTicks;
        return !burn.isListed;
    });
    const bool wentBack = scene.tick() < std::exchange(m_updatedAt, scene.tick());
    if (indexed.isNew()) {
        m_burns.clear();
        m_cells.clear();
    }
    if (scene.scorches().empty() && m_burns.empty())
        return;

    m_burns.resize(scene.surface().cellCount());
    m_blasts.clear();
    for (const EntityId id : indexed.all(Kind::Prop))
        if (scene[id].figure() == Figure::Blast)
            m_blasts.push_back(id);
    if (indexed.isNew() || wentBack) {
        for (Cell cell = 0; cell < std::ssize(m_burns); ++cell)
            noteScorch(scene, cell);
    } else {
        for (const Cell cell : indexed.changedCells())
            if (scene.scorchedAt(cell) != m_burns[cell].scorchedAt)
                noteScorch(scene, cell);
    }
}

Tick FireSpread::arrival(const Scene& scene, Place place, Tick tick) const {
    const Cell cell = scene.surface().cellAt(place);
    return tick != 0 && scene.scorchedAt(cell) == tick ? reachedAt(cell) : tick;
}

float FireSpread::secondsUntilSeen(const Scene& scene, Place place) const {
    constexpr Tick kLongestFrame = ticksIn(125);
    const Tick scorchedAt = scene.scorchedAt(scene.surface().cellAt(place));
    if (scene.tick() - scorchedAt > kLongestFrame)
        return 0;
    return static_cast<float>(std::max(arrival(scene, place, scorchedAt) - scene.tick(), 0)) /
           kTicksPerSecond;
}

void FireSpread::noteScorch(const Scene& scene, Cell cell) {
    Burn& burn = m_burns[cell];
    burn.scorchedAt = scene.scorchedAt(cell);
    burn.reachedAt = burn.scorchedAt + delayOf(scene, cell);
    if (burn.scorchedAt != 0 && !std::exchange(burn.isListed, true))
        m_cells.push_back(cell);
}

/// 0 once the blast has gone, when the flood is long over.
Tick FireSpread::delayOf(const Scene& scene, Cell cell) const {
    std::optional<double> least;
    for (const EntityId id : m_blasts) {
        const Entity& blast = scene[id];
        if (blast[Field::Since] != scene.scorchedAt(cell))
            continue;
        const Vector2 way = wayBetween(scene.surface(), blast.place, scene.surface().placeOf({cell}));
        const double reach = std::max(blast[Field::Value], 1);
        const double delay =
            floodTicks(reach) * std::min(std::sqrt(way.squared()) / kUnitsPerCell / reach, 1.0);
        least = std::min(delay, least.value_or(delay));
    }
    return static_cast<Tick>(std::lround(least.value_or(0)));
}

} // namespace coil
