#include "core/bots/blaze/route_steering.h"

#include "core/rules/blaze/serpents.h"
#include "core/surface/clearance.h"

namespace coil {
namespace {

constexpr int kLookAhead = 24; // cells
/// A search of more cells than this is long, and is paid off at so many cells a tick.
constexpr int kLongSearch = 32'768;
constexpr int kCellsPerTick = 1500;

} // namespace

bool RouteSteering::isInSight(Place head, Cell cell) const {
    const Vector2 way = wayBetween(m_world.surface(), head, m_world.surface().placeOf({cell}));
    const int distance = lengthOf(way);
    head.angle = directionOf(way);
    return clearRun(m_world.board().terrain(), head, rules::kHeadRadius, distance) == distance;
}

void RouteSteering::keepIfLong() {
    if (const auto cells = static_cast<int>(m_search.reached().size()); cells > kLongSearch) {
        m_paidOffAt = m_world.tick() + cells / kCellsPerTick;
        m_kept = m_route;
        m_keptStep = kLookAhead;
    }
}

void RouteSteering::followKeptRoute(Place head) {
    const Cell mark = m_kept[std::min<int>(m_keptStep, m_kept.size() - 1)];
    search(head, [mark](Cell cell) { return cell == mark; }, kNearby);
    if (!m_route.empty() && std::ssize(m_route) < kLookAhead)
        m_keptStep += kLookAhead / 4;
}

/// At the furthest cell in sight. A warp on the way is looked at no further than its entry.
Angle RouteSteering::alongRoute(Place head) const {
    const Surface& surface = m_world.surface();
    const Terrain& terrain = m_world.board().terrain();
    const auto towards = [&](Cell cell) { return facing(surface, head, surface.placeOf({cell})).angle; };
    int last = 0;
    Cell furthest = m_route.front();
    while (last + 1 < std::min<int>(m_route.size(), kLookAhead) && furthest == m_route[last]) {
        const Cell from = m_route[last++];
        for (const Heading heading : kHeadings)
            if (terrain.step({from, heading}).cell == m_route[last])
                furthest = surface.step({from, heading}).cell;
    }
    while (last > 1 && !isInSight(head, furthest))
        furthest = m_route[last = last * 3 / 4];
    return towards(furthest);
}

void RouteSteering::explain(SearchTrace& trace) const {
    trace.path = m_route;
    trace.searched.assign(m_search.reached().begin(), m_search.reached().end());
}

} // namespace coil
