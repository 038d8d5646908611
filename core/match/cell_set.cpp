#include "core/match/cell_set.h"

#include <bit>

namespace coil {

CellSet& CellSet::operator&=(const CellSet& other) {
    for (std::size_t word = 0; word < m_words.size(); ++word) {
        const int dropped = std::popcount(m_words[word] & ~other.m_words[word]);
        m_words[word] &= other.m_words[word];
        m_blockSizes[word * 64 / kBlockCells] -= dropped;
        m_size -= dropped;
    }
    return *this;
}

Cell CellSet::nth(int rank) const {
    int block = 0;
    for (; rank >= m_blockSizes[block]; ++block)
        rank -= m_blockSizes[block];
    int word = block * kBlockCells / 64;
    for (; rank >= std::popcount(m_words[word]); ++word)
        rank -= std::popcount(m_words[word]);
    std::uint64_t bits = m_words[word];
    for (; rank > 0; --rank)
        bits &= bits - 1;
    return word * 64 + std::countr_zero(bits);
}

} // namespace coil
