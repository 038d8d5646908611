#pragma once

#include "core/surface/terrain.h"

#include <functional>

namespace coil {

/// What can be reached from where, for many questions about one terrain. It gathers the floor into regions
/// within which every step can be taken back, so an answer costs in proportion to the warps and gates, and
/// not to the map.
class RegionGraph {
public:
    /// `gates` are cells that a flood may find shut. The terrain must outlive the graph, and stay as it is.
    explicit RegionGraph(const Terrain& terrain, std::span<const Cell> gates = {});

    /// Spreads over the floor, in place of any earlier flood. The source need not be floor.
    void flood(Cell source, const std::function<bool(Cell gate)>& isShut = {});
    bool hasReached(Cell cell) const {
        return cell == m_source ||
               (m_regionOf[cell] != kNone && m_regions[m_regionOf[cell]].flood == m_flood);
    }

private:
    static constexpr int kNone = -1;
    struct Region {
        Cell gate = kNoCell; ///< If the region is just that cell.
        int flood = 0;       ///< The last that reached it.
        std::vector<int> exits;
    };

    const Terrain& m_terrain;
    std::vector<int> m_regionOf; ///< By cell.
    std::vector<Region> m_regions;
    Cell m_source = kNoCell;
    int m_flood = 0;
};

} // namespace coil
