#pragma once

#include "core/bots/perfect/lanes.h"

#include <algorithm>

namespace coil::perfect {

/// A count of the head's moves. A body is the cells that the head visited from the tail's move number on.
using MoveNumber = std::int64_t;

/// The safety rule. A stretch of the head's path *fits* when it is part of a tour of every cell: it keeps to
/// the lanes, the borders that it opens form no loop of rings, and those that it shuts cut no ring off.
///
/// Given that the path fits from `fitsFrom` to `now`, this is the move number from which it fits after one
/// more move. `lastVisit(Site)` tells when the head was last there.
template <class LastVisit>
MoveNumber fitAfter(const Lanes& lanes, Cell from, Cell to, MoveNumber fitsFrom, MoveNumber now,
                    LastVisit lastVisit) {
    const auto [stay, cross] = lanes.exits(from);
    if (to != stay && to != cross)
        return now + 1;
    fitsFrom = std::max(fitsFrom, lastVisit(to) + 1);
    if (cross == kNoCell)
        return fitsFrom;

    // Entering a ring again closes a loop, unless by the border through which the head last left it.
    const MoveNumber across = lastVisit(lanes.ring(cross));
    if (to == cross)
        return across == lastVisit(lanes.facing(from)) ? fitsFrom : std::max(fitsFrom, across + 1);
    // Shutting a border cuts nothing off if the path joins its rings, or if the way round the gap is clear.
    return across >= fitsFrom ? fitsFrom : std::max(fitsFrom, lastVisit(lanes.gap(stay)) + 1);
}

/// Where the head has been and when, and so how much of its path fits a tour. Each move takes constant time.
class PathHistory {
public:
    /// The lanes must outlive the history.
    explicit PathHistory(const Lanes& lanes) : m_lanes(lanes), m_lastVisits(lanes.siteCount(), -1) {}

    const Lanes& lanes() const { return m_lanes; }
    Cell head() const { return m_head; }
    MoveNumber now() const { return m_now; }
    MoveNumber fitsFrom() const { return m_fitsFrom; }
    MoveNumber lastVisit(Site site) const { return m_lastVisits[site]; }

    /// What fitsFrom() would be after a move, if it were `fitsFrom` before.
    MoveNumber fitAfter(Cell from, Cell to, MoveNumber fitsFrom) const {
        return perfect::fitAfter(m_lanes, from, to, fitsFrom, m_now,
                                 [this](Site site) { return lastVisit(site); });
    }
    /// What fitsFrom() would be at the end of a route. The history is left as it was.
    MoveNumber fitAfter(std::span<const Cell> route);

    /// Begins a path that has nothing to do with the last.
    void restart(Cell cell) { visit(cell, m_now + 1); }
    void record(Cell cell) { visit(cell, fitAfter(m_head, cell, m_fitsFrom)); }
    /// Any part of a path that fits, fits too.
    void forgetBefore(MoveNumber move) { m_fitsFrom = std::max(m_fitsFrom, move); }

    /// Makes room for routes of this length, so that trying them allocates nothing.
    void reserve(int moves) { m_overwritten.reserve(3 * moves); }

private:
    void visit(Cell cell, MoveNumber fitsFrom);

    const Lanes& m_lanes;
    std::vector<MoveNumber> m_lastVisits; ///< By site.
    Cell m_head = kNoCell;
    MoveNumber m_now = 0;
    MoveNumber m_fitsFrom = 0;
    std::vector<std::pair<Site, MoveNumber>> m_overwritten;
};

/// Where the tail will be while the snake eats nothing.
struct TailForecast {
    MoveNumber tail = 0;
    int growth = 0;

    /// The tail's move number as a move is made; the next move is number 1. That cell counts as solid.
    MoveNumber at(int move) const { return tail + std::max(move - 1 - growth, 0); }
};

} // namespace coil::perfect
