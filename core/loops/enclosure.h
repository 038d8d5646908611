#pragma once

#include "core/loops/outline.h"

namespace coil {

/// What a loop cuts off from the outside. On a plane the outside is what reaches the edges. On a torus or a
/// cube it is the largest region, or all that are tied for largest. Walls play no part.
///
/// One object serves many loops, and each costs only its length and a few times the area inside.
class Enclosure {
public:
    /// Cells with consecutive numbers, up to but without `end`.
    struct Run {
        Cell first;
        Cell end;
    };

    explicit Enclosure(const Surface& surface);
    Enclosure(const Enclosure&) = delete;

    /// The loop joins each place to the next, and the last to the first, by at most ten cells each.
    void surround(std::span<const Place> loop);

    /// The line itself is the border, whatever the width of the body.
    bool contains(Place place) const;
    /// The cells inside whose centres are clear of the body, in no fixed order.
    std::span<const Run> runs() const { return m_runs; }
    /// The centre of the one that is furthest from the loop. There must be one.
    Place visualCentre() const { return m_terrain.surface().placeOf({m_furthest}); }

private:
    static constexpr Outline::Side kUnreached = -1;

    struct CellState {
        Outline::Side side = kUnreached;
        /// From the centre to the nearest point of the line found so far.
        Vector2 toOutline;
        std::uint16_t fraction = 0; ///< The part of a unit that a RayHit's distance has beyond that.
        std::uint8_t barred = 0; ///< A bit for each heading in which the line comes before the next centre.
        bool isCovered = false;  ///< The body lies over its centre.
    };

    void seedFromOutline(std::span<const Place> loop);
    void reach(Cell cell, Outline::Side side, Vector2 toOutline);
    void spreadFrom(Cell cell);
    bool isOnlyTheOutsideLeft() const;
    void gatherRuns();
    bool isInside(Outline::Side side) const {
        return side != kUnreached && m_regions.areaOf(side) < m_largest;
    }

    Terrain m_terrain;
    Outline m_outline;
    Regions m_regions;
    std::vector<CellState> m_cellStates; ///< By cell.
    std::vector<Cell> m_used;            ///< The states to reset.
    std::vector<Cell> m_wave;
    std::vector<Cell> m_nextWave;
    std::vector<Run> m_runs;
    Cell m_furthest = kNoCell;
    Outline::Side m_outer = 0; ///< Only on a plane.
    int m_largest = 0;
};

} // namespace coil
