#pragma once

#include "core/bots/perfect/path_history.h"
#include "core/bots/perfect/visited_sites.h"

namespace coil::perfect {

/// What a route is worth to the meals that follow it. A body that lies against itself and the walls leaves
/// the free floor in one wide piece, where the next food is seldom far.
class Compactness {
public:
    /// What one more move must gain to be worth making.
    static constexpr int kMoveCost = 248;

    /// Of one cell, for a route that will end when the tail's move number is `tail`.
    Compactness(const Terrain& terrain, const PathHistory& history, Cell cell, MoveNumber tail);

    /// For a route with these visited sites.
    int of(const VisitedSites& visited, int row) const {
        int touches = 0;
        for (int side = 0; side < 4; ++side)
            touches +=
                kSideWeight * visited.contains(row, m_sides[side]) + visited.contains(row, m_corners[side]);
        return m_fixed + kRoute * touches;
    }

private:
    // The worth of touching something at a corner. Found by trial; a fifth more or less matters little.
    static constexpr int kWall = 22;
    static constexpr int kRoute = 28;
    static constexpr int kTailEnd = 16;
    static constexpr int kHeadEnd = 24;
    static constexpr int kSideWeight = 2;

    /// The cell itself stands in for what is not floor: no route has been there before it enters.
    std::array<Cell, 4> m_sides{};
    std::array<Cell, 4> m_corners{};
    int m_fixed = 0; ///< From walls and the present body.
};

} // namespace coil::perfect
