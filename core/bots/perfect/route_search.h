#pragma once

#include "core/bots/perfect/compactness.h"
#include "core/bots/perfect/food_distances.h"

namespace coil::perfect {

/// Looks for a short, compact route to food, at whose end the body fits a tour. On the way it need not fit.
///
/// All routes advance together, one move at a time, while the tail moves on. Of those that meet on a cell,
/// only the best goes further. A route never enters a cell twice, and never one that the body still covers.
class RouteSearch {
public:
    /// The most cells that one search looks at, and so the longest route.
    static constexpr int kMostCells = 1 << 15;

    /// All three must outlive the search.
    RouteSearch(const Terrain& terrain, const PathHistory& history, const FoodDistances& toFood);

    /// The distances must be a guide for the same deadline. Routes are judged as if they took `expected`
    /// moves.
    void begin(TailForecast tail, int expected, int deadline);
    /// True once it is done.
    bool advance(Budget& budget);

    /// Writes the best route, from the head's next cell to the food. Empty when none was found.
    /// The search knows where a route has been but not when, so the PathHistory must confirm that it fits.
    void writeRoute(std::vector<Cell>& route) const;
    void writeSearched(std::vector<Cell>& cells) const;
    /// False when the search ran out of memory, as it would again with a later deadline.
    bool hasRoom() const;

private:
    static constexpr int kNone = -1;

    struct Node {
        int parent;
        Cell cell;
    };
    /// The end of a route.
    struct RouteEnd {
        Node node;
        int row; ///< The visited sites of the route up to the cell before.
        int compactness;
        int merit;
        MoveNumber fitsFrom;
    };
    /// A cell that the search has looked at.
    struct Spot {
        Cell cell;
        Compactness compactness;
        int end = kNone; ///< The best that enters it in the move being searched.
    };

    void extend(int row, Cell cell);
    void keepBest();
    Spot& spotAt(Cell cell);

    const Terrain& m_terrain;
    const PathHistory& m_history;
    const FoodDistances& m_toFood;
    int m_width; ///< The most routes that go on from one move to the next.

    TailForecast m_tail;
    MoveNumber m_tailAtMeal = 0;
    int m_deadline = 0;
    int m_move = 0; ///< The one being searched.

    std::vector<Node> m_nodes; ///< The steps of all routes. The last are those of m_ends, in order.
    std::vector<RouteEnd> m_ends;
    std::vector<RouteEnd> m_nextEnds;
    std::optional<RouteEnd> m_arrival;
    VisitedSites m_visitedSites;
    std::vector<VisitedSites::Step> m_steps;
    std::vector<Spot> m_spots;
    std::vector<int> m_spotOf; ///< By cell.
};

} // namespace coil::perfect
