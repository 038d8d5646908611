#pragma once

#include "core/bots/aims.h"
#include "core/bots/monster_risks.h"
#include "core/bots/scratch.h"

namespace coil {

/// A shortest route to the nearest food, or whatever else a snake aims for, kept from move to move for as
/// long as it holds. Food nearby is found by breadth-first search. Beyond that, A* goes for the food that
/// looks nearest.
class FoodRoute {
public:
    /// All three must outlive it.
    FoodRoute(Scratch& scratch, const Aims& aims, const MonsterRisks& risks);

    /// From now on routes keep off cells with a higher risk.
    void tolerate(int risk) { m_toleratedRisk = risk; }
    /// The route's next cell, which is that of one of `steps`. kNoCell while no food is known to be in reach.
    Cell next(const BoardView& view, const Steps& steps);
    /// From the food back to the cell that next() gave last.
    std::span<const Cell> cells() const { return m_cells; }
    /// The last next() planned the route.
    bool isNew() const { return m_isNew; }
    bool wins() const { return !m_cells.empty() && m_aim.wins; }
    /// Drops the route, and lets a few moves pass before planning another.
    void giveUp();
    void explain(const World& world, const Snake& snake, SearchTrace& trace) const;

private:
    bool holds(const Steps& steps) const;
    void plan(const BoardView& view, const Steps& steps);
    void planFor(const BoardView& view, const Steps& steps);
    void planFar(const BoardView& view);
    bool isSafe(Cell cell) const { return m_risks.at(cell) <= m_toleratedRisk; }

    const Aims& m_aims;
    const MonsterRisks& m_risks;
    int m_toleratedRisk = 0;
    Aim m_aim;      ///< Of the route.
    Aim m_firstAim; ///< The most pressing when it was planned.
    BreadthFirst& m_search;
    AStar& m_aStar;
    std::vector<Cell> m_searched; ///< By the last breadth-first search.
    Route m_farRoute;
    std::vector<Cell> m_cells;
    bool m_isNew = false;
    int m_rest = 0; ///< Moves until the next search, after one that failed.
};

} // namespace coil
