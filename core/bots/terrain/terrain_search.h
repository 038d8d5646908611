#pragma once

#include "core/bots/terrain/forecast.h"
#include "core/search/breadth_first.h"

#include <functional>

namespace coil {

using CellTest = std::function<bool(Cell)>;

/// Moves to make, the last first.
struct TerrainPlan {
    std::vector<Step> steps;
    Cell goal = kNoCell; ///< kNoCell for a plan that only keeps the snake alive.
};

/// Breadth-first search over Prospects. A cell is searched again for each way that the gates can stand, and,
/// if spikes bar every other way, for each moment of their rhythm.
class TerrainSearch {
public:
    struct Query {
        CellTest isGoal;
        CellTest mayEnter;       ///< Null if every cell will do.
        int escapeMoves = 0;     ///< A goal counts only if the snake can go on from it for so long.
        bool keepsGoals = false; ///< It prefers a goal from which the others, and most floor, stay in reach.
    };
    enum class Result : std::uint8_t { Found, NoWay, TooFar };

    /// For World::scratch().
    explicit TerrainSearch(const Board& board);

    /// The plan includes the escape. It is empty unless one is found.
    Result find(const BoardView& view, const Query& query, TerrainPlan& plan);
    /// Plans as many moves as it can, up to `moves`, and returns how many. They begin with `first`, if given.
    int escape(const BoardView& view, int moves, TerrainPlan& plan, std::optional<Heading> first = {});
    /// Whether a plan's next moves can still be made.
    bool holds(const BoardView& view, const TerrainPlan& plan);

    /// The Prospects that the last find() looked at.
    int work() const { return m_work; }
    /// The cells of those.
    std::span<const Cell> searched() const { return m_searched; }

private:
    /// What tells two Prospects on one cell apart.
    struct Visit {
        std::uint64_t state;
        int next; ///< The cell's previous visit.
    };

    /// What can still be reached from a Prospect.
    struct Outlook {
        int goals = 0;
        int cells = 0;
    };

    Result search(const BoardView& view, const Forecast& forecast, const Query& query, bool countsTime,
                  TerrainPlan& plan);
    void offer(const Forecast& forecast, const Query& query, bool countsTime, Prospect next, int parent);
    /// Appends a way on from a Prospect to the tree, and says whether it reaches move number `until`.
    bool extend(const Forecast& forecast, int from, int until);
    void writePlan(int last, TerrainPlan& plan) const;
    /// Empty on a map too large to be a puzzle.
    Outlook outlookFrom(const BoardView& view, int index, const CellTest& isGoal);

    const Terrain& m_terrain;
    std::vector<Prospect> m_tree;
    std::vector<Visit> m_visits;
    std::vector<int> m_lastVisits; ///< By cell, or -1.
    std::vector<Cell> m_searched;
    std::optional<BreadthFirst> m_flood; ///< Only on a map that is small enough to be a puzzle.
    int m_work = 0;
    int m_escapeWork = 0; ///< What extend() has left.
    int m_furthest = 0;   ///< In the tree, of all that extend() has added.
};

} // namespace coil
