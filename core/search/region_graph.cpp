#include "core/search/region_graph.h"

#include "core/search/breadth_first.h"

namespace coil {

RegionGraph::RegionGraph(const Terrain& terrain, std::span<const Cell> gates)
    : m_terrain(terrain), m_regionOf(terrain.surface().cellCount(), kNone) {
    std::vector<Cell> singles(gates.begin(), gates.end());
    for (const Warp& warp : terrain.warps())
        singles.insert(singles.end(), {warp.from, warp.to});
    for (std::size_t index = 0; index < singles.size(); ++index) {
        if (const Cell cell = singles[index]; terrain.isFloor(cell) && m_regionOf[cell] == kNone) {
            m_regionOf[cell] = static_cast<int>(m_regions.size());
            m_regions.push_back({.gate = index < gates.size() ? cell : kNoCell});
        }
    }

    const auto isUnclaimed = [this](Cell cell) {
        return m_terrain.isFloor(cell) && m_regionOf[cell] == kNone;
    };
    BreadthFirst search(terrain);
    for (Cell first = 0; first < std::ssize(m_regionOf); ++first) {
        if (!isUnclaimed(first))
            continue;
        search.clear();
        search.addSource(first);
        search.flood(isUnclaimed);
        for (const Cell cell : search.reached())
            m_regionOf[cell] = static_cast<int>(m_regions.size());
        m_regions.emplace_back();
    }

    for (Cell cell = 0; cell < std::ssize(m_regionOf); ++cell)
        for (const Heading heading : kHeadings)
            if (const Cell next = terrain.step({cell, heading}).cell;
                terrain.isFloor(cell) && terrain.isFloor(next) && m_regionOf[next] != m_regionOf[cell])
                m_regions[m_regionOf[cell]].exits.push_back(m_regionOf[next]);
}

void RegionGraph::flood(Cell source, const std::function<bool(Cell)>& isShut) {
    m_source = source;
    ++m_flood;
    std::vector<int> pending;
    for (const Heading heading : kHeadings)
        if (const Cell next = m_terrain.step({source, heading}).cell; m_terrain.isFloor(next))
            pending.push_back(m_regionOf[next]);
    while (!pending.empty()) {
        Region& region = m_regions[pending.back()];
        pending.pop_back();
        if (region.flood == m_flood || (region.gate != kNoCell && isShut(region.gate)))
            continue;
        region.flood = m_flood;
        pending.insert(pending.end(), region.exits.begin(), region.exits.end());
    }
}

} // namespace coil
