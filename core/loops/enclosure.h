#pragma once

#include "core/loops/fence.h"

namespace coil {

/// What a loop cuts off from the outside. On a plane the outside is what reaches the edges. On a torus or a
/// cube it is the largest region, or all that are tied for largest. Walls play no part.
///
/// One object serves many loops, and each costs only its length and a few times the area inside.
class Enclosure {
public:
    explicit Enclosure(const Surface& surface);
    Enclosure(const Enclosure&) = delete;

    /// The loop joins each place to the next, and the last to the first, by at most ten cells each.
    void surround(std::span<const Place> loop);

    /// The line itself is the border, whatever the width of the body.
    bool contains(Place place) const;
    /// The cells inside whose centres are clear of the body, in no fixed order.
    std::span<const Cell> cells() const { return m_inside; }
    bool hasCell(Cell cell) const { return isInside(m_plots[cell].side) && !m_plots[cell].isCovered; }
    /// The centre of the one that is furthest from the loop. There must be one.
    Place visualCentre() const;

private:
    static constexpr Fence::Side kUnreached = -1;

    struct Plot {
        Fence::Side side = kUnreached;
        Vector2 toFence;         ///< From the centre to the nearest point of the line found so far.
        int sighted = 0;         ///< The distance of its nearest Sighting.
        std::uint8_t barred = 0; ///< A bit for each heading in which the line comes before the next centre.
        bool isCovered = false;  ///< The body lies over its centre.
    };

    void sow(std::span<const Place> loop);
    void reach(Cell cell, Fence::Side side, Vector2 toFence);
    void spreadFrom(Cell cell);
    bool isOnlyTheOutsideLeft() const;
    bool isInside(Fence::Side side) const { return side != kUnreached && m_regions.areaOf(side) < m_largest; }

    Terrain m_terrain;
    Fence m_fence;
    Regions m_regions;
    std::vector<Plot> m_plots; ///< By cell.
    std::vector<Cell> m_used;  ///< The plots to reset.
    std::vector<Cell> m_wave;
    std::vector<Cell> m_nextWave;
    std::vector<Cell> m_inside;
    int m_largest = 0;
};

} // namespace coil
