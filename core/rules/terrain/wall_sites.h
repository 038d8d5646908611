#pragma once

#include "core/match/world.h"
#include "core/search/breadth_first.h"

namespace coil::rules {

/// Judges where a new wall is fair, at a cost that does not grow with the board.
class WallSites {
public:
    /// The world must outlive this.
    explicit WallSites(const World& world) : m_world(world), m_flood(world.board().terrain()) {}

    /// A free cell that is no start, not beside a head or among the `lane` cells ahead of one, and not within
    /// two cells of an item or warp. A wall there leaves no dead end, and the floor in one piece.
    bool accepts(Cell cell, int lane);

private:
    bool isInSomeonesWay(Cell cell, int lane) const;
    bool isNearItemOrWarp(Cell cell) const;
    bool leavesAWayRound(Cell cell);

    const World& m_world;
    BreadthFirst m_flood;
};

} // namespace coil::rules
