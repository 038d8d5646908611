#pragma once

#include "core/search/distance_field.h"

namespace coil::rules {

/// Shortest routes over floor, by breadth-first search. It searches from the goal and goes on where it left
/// off, so one search serves all who head for one cell.
///
/// Replays depend on which of several equal routes is taken, and on the work that is counted. Where there are
/// warps, both are those of a search from the start.
class Router {
public:
    /// Of a longer route only this many cells are kept, since thousands of monsters may each have one.
    static constexpr int kMostCells = 8192;

    /// The terrain must outlive the router.
    explicit Router(const Terrain& terrain) : m_terrain(terrain), m_search(terrain) {}

    /// Overwrites the route with both ends and all between, or empties it if there is none. Returns the work
    /// done, in cells, which is exact only up to `exactWork`.
    int find(Cell from, Cell to, std::vector<Cell>& route, int exactWork = BreadthFirst::kNoLimit);
    /// Call it when a tile has changed.
    void forget() { m_goal = m_fieldGoal = kNoCell; }

private:
    void findThroughWarps(Cell from, Cell to, std::vector<Cell>& route);

    const Terrain& m_terrain;
    BreadthFirst m_search;
    Cell m_goal = kNoCell;                ///< The source of a search that can be carried on.
    std::optional<DistanceField> m_field; ///< Steps to m_fieldGoal, where there are warps.
    Cell m_fieldGoal = kNoCell;
};

} // namespace coil::rules
