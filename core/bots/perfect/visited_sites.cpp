#include "core/bots/perfect/visited_sites.h"

#include <algorithm>

namespace coil::perfect {

VisitedSites::VisitedSites(const Lanes& lanes, int routeCount, int cellCount)
    : m_lanes(lanes), m_bits(lanes.siteCount()) {
    const int siteCount = std::min(3 * cellCount, lanes.siteCount());
    m_visited.reserve(siteCount);
    m_rows.resize(routeCount * (siteCount / kWordBits + 1));
    m_nextRows.resize(m_rows.size());
}

void VisitedSites::clear() {
    for (const Site site : m_visited)
        m_bits[site] = 0;
    m_visited.clear();
    m_rowWords = 1;
    m_rows.front() = 0;
}

void VisitedSites::advance(std::span<const Step> steps) {
    for (const Step& step : steps) {
        if (m_bits[step.cell] != 0)
            continue;
        for (const Site site : m_lanes.sitesAt(step.cell)) {
            if (m_bits[site] == 0) {
                m_visited.push_back(site);
                m_bits[site] = m_visited.size();
            }
        }
    }

    const int words = static_cast<int>(m_visited.size()) / kWordBits + 1;
    for (auto row = m_nextRows.begin(); const Step& step : steps) {
        const auto copied = std::copy_n(m_rows.begin() + step.row * m_rowWords, m_rowWords, row);
        std::fill(copied, row + words, 0);
        for (const Site site : m_lanes.sitesAt(step.cell))
            row[m_bits[site] / kWordBits] |= Word{1} << (m_bits[site] % kWordBits);
        row += words;
    }
    m_rows.swap(m_nextRows);
    m_rowWords = words;
}

} // namespace coil::perfect
