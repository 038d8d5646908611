#pragma once

#include "core/bots/terrain/terrain_search.h"
#include "core/search/a_star.h"
#include "core/search/search_trace.h"

namespace coil {

/// A snake's way to the nearest goal where needsForecast(), kept from move to move for as long as it holds.
/// While there is none, it is a way to stay alive.
class TerrainRoute {
public:
    /// Some cells to go to.
    struct Wish {
        CellTest isGoal;   ///< Null if there are none.
        bool wins = false; ///< The snake need not live on afterwards.
    };

    explicit TerrainRoute(const World& world);

    /// The move to make now, for the first wish that can be met. A careless snake looks only a few moves past
    /// its goal.
    Step next(const BoardView& view, std::span<const Wish> wishes, bool isCareful);
    /// For how many moves a careful snake can stay alive after a step, as far as it looks.
    int survivalAfter(const BoardView& view, const Step& step);

    void explain(const Snake& snake, SearchTrace& trace) const;

private:
    /// Returns its work.
    int plan(const BoardView& view, const TerrainSearch::Query& query);
    /// Lays m_guide to the goal that looks nearest, or else to a switch that has not been thrown.
    /// Returns its work.
    int guideToFarGoal(const BoardView& view, const CellTest& isGoal);
    void followGuide(const BoardView& view, int escapeMoves);

    TerrainSearch& m_near;
    AStar& m_far;
    std::vector<Cell> m_searched; ///< By the last search for a goal.
    TerrainPlan m_plan;
    std::vector<Cell> m_guide; ///< A far route that heeds only walls and arrows, from its end back.
    bool m_isGuided = false;   ///< The plan's goal is a cell of the guide.
    int m_rest = 0;            ///< Moves until the next search, after one that failed.
};

} // namespace coil
