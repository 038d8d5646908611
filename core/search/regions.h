#pragma once

#include <numeric>
#include <vector>

namespace coil {

/// Numbered pieces of a surface that are merged into regions as they turn out to be connected.
class Regions {
public:
    void reset(int pieces) {
        m_parents.resize(pieces);
        std::iota(m_parents.begin(), m_parents.end(), 0);
        m_areas.assign(pieces, 0);
    }
    int pieceCount() const { return static_cast<int>(m_parents.size()); }

    /// The same number for all pieces of one region.
    int regionOf(int piece) const {
        while (m_parents[piece] != piece)
            piece = m_parents[piece] = m_parents[m_parents[piece]];
        return piece;
    }
    void merge(int first, int second) {
        const int kept = regionOf(first);
        if (const int merged = regionOf(second); merged != kept) {
            m_parents[merged] = kept;
            m_areas[kept] += m_areas[merged];
        }
    }

    /// Of the whole region that a piece belongs to.
    int areaOf(int piece) const { return m_areas[regionOf(piece)]; }
    void addArea(int piece, int cells) { m_areas[regionOf(piece)] += cells; }

private:
    mutable std::vector<int> m_parents; ///< Each look-up shortens the way for the next.
    std::vector<int> m_areas;
};

} // namespace coil
