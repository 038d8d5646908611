#pragma once

#include "core/match/world.h"
#include "core/search/breadth_first.h"
#include "core/search/search_trace.h"

namespace coil {

/// Turns goals into angles for a serpent: it finds a route over cells, and cuts the corners of that.
class RouteSteering {
public:
    explicit RouteSteering(const World& world) : m_world(world), m_search(world.board().terrain()) {}

    /// Along the shortest route to the nearest goal. Empty when none can be reached. Until a long search has
    /// been paid off, it knows only of goals nearby and of the one that the search found.
    template <class IsGoal>
    std::optional<Angle> steerTo(Place head, IsGoal isGoal) {
        const bool isPaidOff = m_world.tick() >= m_paidOffAt;
        search(head, isGoal, isPaidOff ? BreadthFirst::kNoLimit : kNearby);
        if (isPaidOff)
            keepIfLong();
        else if (m_route.empty() && !m_kept.empty() && isGoal(m_kept.back()))
            followKeptRoute(head);
        return m_route.empty() ? std::nullopt : std::optional(alongRoute(head));
    }

    /// Whether the head could go straight to a cell's centre.
    bool isInSight(Place head, Cell cell) const;
    void explain(SearchTrace& trace) const;

private:
    static constexpr int kNearby = 4096; // cells

    template <class IsGoal>
    void search(Place head, IsGoal isGoal, int limit) {
        const Terrain& terrain = m_world.board().terrain();
        m_route.clear();
        m_search.clear();
        m_search.addSource(m_world.surface().cellAt(head));
        const Cell goal =
            m_search.find([&terrain](Cell cell) { return terrain.isFloor(cell); }, isGoal, limit);
        if (goal != kNoCell)
            m_search.traceBack(goal, m_route);
        std::ranges::reverse(m_route);
    }
    void keepIfLong();
    void followKeptRoute(Place head);
    Angle alongRoute(Place head) const;

    const World& m_world;
    BreadthFirst m_search;
    std::vector<Cell> m_route;
    std::vector<Cell> m_kept; ///< The route that the last long search found.
    int m_keptStep = 0;       ///< The cell of that which the head makes for.
    Tick m_paidOffAt = 0;
};

} // namespace coil
