#pragma once

#include "core/surface/geometry.h"

#include <vector>

namespace coil {

/// A set of cells that can name its n-th member, so that a random one is drawn without retrying.
class CellSet {
public:
    explicit CellSet(int cellCount)
        : m_words((cellCount + 63) / 64), m_blockSizes((cellCount + kBlockCells - 1) / kBlockCells) {}

    int size() const { return m_size; }
    bool contains(Cell cell) const { return m_words[cell >> 6] >> (cell & 63) & 1; }

    void assign(Cell cell, bool isMember) {
        const int difference = static_cast<int>(isMember) - static_cast<int>(contains(cell));
        m_words[cell >> 6] ^= static_cast<std::uint64_t>(difference & 1) << (cell & 63);
        m_blockSizes[cell / kBlockCells] += difference;
        m_size += difference;
    }

    /// Keeps the members that another set over the same cells has too.
    CellSet& operator&=(const CellSet& other);

    /// Members are ranked by cell number, from 0 to size() - 1.
    Cell nth(int rank) const;

private:
    static constexpr int kBlockCells = 1024;

    std::vector<std::uint64_t> m_words;
    std::vector<int> m_blockSizes;
    int m_size = 0;
};

} // namespace coil
