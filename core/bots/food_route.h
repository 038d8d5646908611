#pragma once

#include "core/bots/board_view.h"
#include "core/search/a_star.h"
#include "core/search/breadth_first.h"

namespace coil {

/// A shortest route to the nearest food, kept from move to move for as long as it holds.
/// Food nearby is found by breadth-first search. Beyond that, A* goes for the food that looks nearest.
class FoodRoute {
public:
    explicit FoodRoute(const Board& board);

    /// The route's next cell, which is that of one of `steps`. kNoCell while no food is known to be in reach.
    Cell next(const BoardView& view, const Steps& steps);
    /// From the food back to the cell that next() gave last.
    std::span<const Cell> cells() const { return m_cells; }
    /// The last next() planned the route.
    bool isNew() const { return m_isNew; }
    /// Drops the route, and lets a few moves pass before planning another.
    void giveUp();
    void explain(const World& world, const Snake& snake, SearchTrace& trace) const;

private:
    bool holds(const BoardView& view, const Steps& steps) const;
    void plan(const BoardView& view, const Steps& steps);
    void planFar(const BoardView& view);

    BreadthFirst m_search;
    AStar m_aStar;
    Route m_farRoute;
    std::vector<Cell> m_cells;
    bool m_isNew = false;
    int m_rest = 0; ///< Moves until the next search, after one that failed.
};

} // namespace coil
