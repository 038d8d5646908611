#pragma once

#include "core/bots/perfect/lanes.h"

namespace coil::perfect {

/// The sites that each of a search's routes has visited, as one row of bits a route. A site gets its bit
/// when some route first comes there, so rows grow with the search and not with the board.
class VisitedSites {
public:
    /// One route's step: the row that it extends, and the cell that it enters.
    struct Step {
        int row;
        Cell cell;
    };

    /// For up to `routeCount` routes at a time, over `cellCount` cells in all. The lanes must outlive this.
    VisitedSites(const Lanes& lanes, int routeCount, int cellCount);

    /// Leaves one empty row.
    void clear();
    /// Replaces the rows with one for each step.
    void advance(std::span<const Step> steps);

    bool contains(int row, Site site) const {
        const unsigned bit = m_bits[site];
        return m_rows[row * m_rowWords + bit / kWordBits] >> (bit % kWordBits) & 1;
    }
    int rowWords() const { return m_rowWords; }

private:
    using Word = std::uint64_t;
    static constexpr int kWordBits = 64;

    const Lanes& m_lanes;
    std::vector<unsigned> m_bits; ///< By site. Bit 0 stands for all that have none, and is never set.
    std::vector<Site> m_visited;  ///< Those that have a bit.
    std::vector<Word> m_rows;
    std::vector<Word> m_nextRows;
    int m_rowWords = 1;
};

} // namespace coil::perfect
