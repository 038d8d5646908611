#pragma once

#include "core/surface/surface.h"

#include <bit>
#include <utility>
#include <vector>

namespace coil {

/// One bit for each cell, laid out so that a stretch of a row is read in one go. Every face is framed by
/// zeros: columns -1 and `faceWidth` may be read, and so may the rows above and below it.
class BitRows {
public:
    /// How many cells one read is good for.
    static constexpr int kWindow = 57;

    explicit BitRows(const Surface& surface)
        : m_faceRows(surface.faceHeight() + 1),
          m_rowBits(surface.faceWidth() / 8 * 8 + 8),
          m_bytes((surface.faceCount() * m_faceRows + 1) * m_rowBits / 8 + 2 * kMarginBytes) {}

    /// Rows are counted through all faces.
    int rowOf(FaceCell at) const { return at.face * m_faceRows + at.y + 1; }

    void assign(FaceCell at, bool value) {
        const unsigned bit = bitAt(at.x, rowOf(at));
        m_bytes[bit / 8] = (m_bytes[bit / 8] & ~(1U << bit % 8)) | static_cast<unsigned>(value) << bit % 8;
    }
    bool test(int x, int row) const { return eastOf(x, row) & 1; }

    /// Column x in the lowest bit, and the columns after it above that.
    std::uint64_t eastOf(int x, int row) const {
        const unsigned bit = bitAt(x, row);
        return wordAt(bit / 8) >> bit % 8;
    }

    /// The first and the last column of the unbroken ones around a column that is set.
    int runStart(int x, int row) const {
        for (;; x -= kWindow)
            if (const int ones = std::countl_one(westOf(x, row)); ones < kWindow)
                return x - ones + 1;
    }
    int runEnd(int x, int row) const {
        for (;; x += kWindow)
            if (const int ones = std::countr_one(eastOf(x, row)); ones < kWindow)
                return x + ones - 1;
    }

    /// Goes from a row's run by `step` rows at a time, and returns the last row that has the very same run.
    int lastRowLike(int left, int right, int row, int step) const {
        if (right - left + 3 <= kWindow) {
            const std::uint64_t framed = (std::uint64_t{8} << (right - left)) - 1;
            const std::uint64_t run = framed >> 2 << 1;
            while ((eastOf(left - 1, row + step) & framed) == run)
                row += step;
            return row;
        }
        while (hasWideRun(left, right, row + step))
            row += step;
        return row;
    }

private:
    static constexpr int kMarginBytes = 8;

    bool hasWideRun(int left, int right, int row) const {
        constexpr int kStride = kWindow - 2;
        if (test(left - 1, row) || test(right + 1, row))
            return false;
        std::uint64_t all = eastOf(right + 1 - kStride, row);
        for (int x = left; x + kStride <= right; x += kStride)
            all &= eastOf(x, row);
        return std::countr_one(all) >= kStride;
    }

    /// Column x in the highest bit, and the columns before it below that.
    std::uint64_t westOf(int x, int row) const {
        const unsigned bit = bitAt(x, row);
        return wordAt(bit / 8 - 7) << (7 - bit % 8);
    }

    unsigned bitAt(int x, int row) const { return row * m_rowBits + x + kMarginBytes * 8; }

    /// Compilers make one load of this, and it holds for any byte order.
    std::uint64_t wordAt(unsigned byte) const {
        return [bytes = &m_bytes[byte]]<int... Index>(std::integer_sequence<int, Index...>) {
            return (... | (std::uint64_t{bytes[Index]} << 8 * Index));
        }(std::make_integer_sequence<int, 8>());
    }

    int m_faceRows;
    int m_rowBits;
    std::vector<std::uint8_t> m_bytes;
};

} // namespace coil
