#pragma once

#include "core/search/breadth_first.h"

namespace coil::rules {

/// Shortest routes over floor, by breadth-first search. It searches from the goal and goes on where it left
/// off, so one search serves all who head for one cell. A warp is not the same both ways, so where there are
/// any, each route gets a search from its start.
class Router {
public:
    /// The terrain must outlive the router.
    explicit Router(const Terrain& terrain) : m_terrain(terrain), m_search(terrain) {}

    /// Overwrites the route with both ends and all between, or empties it if there is none. Returns the work
    /// done, in cells.
    int find(Cell from, Cell to, std::vector<Cell>& route);
    /// The cells that the last find() needed.
    std::span<const Cell> searched() const;
    /// Call it when a tile has changed.
    void forget() { m_goal = kNoCell; }

private:
    void startAt(Cell source);

    const Terrain& m_terrain;
    BreadthFirst m_search;
    Cell m_goal = kNoCell; ///< The source of a search that can be carried on.
    Cell m_end = kNoCell;  ///< What the last find() looked for.
};

} // namespace coil::rules
