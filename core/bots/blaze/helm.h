#pragma once

#include "core/match/world.h"
#include "core/search/breadth_first.h"
#include "core/search/search_trace.h"

namespace coil {

/// Turns goals into angles for a serpent: it finds a route over cells, and cuts the corners of that.
class Helm {
public:
    explicit Helm(const World& world) : m_world(world), m_search(world.board().terrain()) {}

    /// Along the shortest route to the nearest goal. Empty when none can be reached.
    template <class IsGoal>
    std::optional<Angle> steerTo(Place head, IsGoal isGoal) {
        const Terrain& terrain = m_world.board().terrain();
        m_route.clear();
        m_search.clear();
        m_search.addSource(m_world.surface().cellAt(head));
        const Cell goal = m_search.find([&terrain](Cell cell) { return terrain.isFloor(cell); }, isGoal);
        if (goal == kNoCell)
            return std::nullopt;
        m_search.traceBack(goal, m_route);
        std::ranges::reverse(m_route);
        return alongRoute(head);
    }

    /// Whether the head could go straight to a cell's centre.
    bool isInSight(Place head, Cell cell) const;
    void explain(SearchTrace& trace) const;

private:
    Angle alongRoute(Place head) const;

    const World& m_world;
    BreadthFirst m_search;
    std::vector<Cell> m_route;
};

} // namespace coil
