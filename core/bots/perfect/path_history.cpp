#include "core/bots/perfect/path_history.h"

#include <tuple>

namespace coil::perfect {

MoveNumber PathHistory::fitAfter(std::span<const Cell> route) {
    const std::tuple before{m_head, m_now, m_fitsFrom};
    for (const Cell cell : route) {
        for (const Site site : m_lanes.sitesAt(cell))
            m_overwritten.emplace_back(site, m_lastVisits[site]);
        record(cell);
    }
    const MoveNumber fitsFrom = m_fitsFrom;

    for (; !m_overwritten.empty(); m_overwritten.pop_back())
        m_lastVisits[m_overwritten.back().first] = m_overwritten.back().second;
    std::tie(m_head, m_now, m_fitsFrom) = before;
    return fitsFrom;
}

void PathHistory::visit(Cell cell, MoveNumber fitsFrom) {
    m_head = cell;
    m_fitsFrom = fitsFrom;
    ++m_now;
    for (const Site site : m_lanes.sitesAt(cell))
        m_lastVisits[site] = m_now;
}

} // namespace coil::perfect
