#pragma once

#include "core/surface/surface.h"

#include <vector>

namespace coil {

/// One bit for each cell of a flat surface, in squares of 8×8 that are one word each: a byte for a row, the
/// top left cell in the lowest bit. A ring of empty squares lies around the rest.
class BitSquares {
public:
    static constexpr int kSide = 8;
    static constexpr std::uint64_t kLeftColumn = 0x0101010101010101;
    static constexpr std::uint64_t kRightColumn = kLeftColumn << (kSide - 1);

    explicit BitSquares(const Surface& surface)
        : m_stride(squaresAlong(surface.faceWidth())),
          m_words(m_stride * squaresAlong(surface.faceHeight())) {}

    int size() const { return static_cast<int>(m_words.size()); }
    /// From a square's index to that of the one below.
    int stride() const { return m_stride; }
    std::uint64_t operator[](int index) const { return m_words[index]; }

    /// These also hold for the cells just off the surface.
    int indexOf(int x, int y) const { return ((y >> 3) + 1) * m_stride + (x >> 3) + 1; }
    static std::uint64_t bitOf(int x, int y) { return std::uint64_t{1} << ((y & 7) * kSide + (x & 7)); }

    void assign(int x, int y, bool value) {
        std::uint64_t& word = m_words[indexOf(x, y)];
        word = (word & ~bitOf(x, y)) | (value ? bitOf(x, y) : 0);
    }

private:
    static int squaresAlong(int cells) { return (cells + kSide - 1) / kSide + 2; }

    int m_stride;
    std::vector<std::uint64_t> m_words;
};

} // namespace coil
