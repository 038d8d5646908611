#pragma once

#include "core/match/board.h"
#include "core/search/a_star.h"
#include "core/search/breadth_first.h"

namespace coil {

/// Which of a few claimants has taken each cell. Starting afresh seldom costs anything.
class Claims {
public:
    static constexpr int kClaimants = 8;
    static constexpr int kNobody = -1;

    explicit Claims(int cellCount) : m_marks(cellCount) {}

    void clear() {
        m_base += kClaimants;
        if (m_base == 0) {
            std::ranges::fill(m_marks, 0);
            m_base = kClaimants;
        }
    }
    void claim(Cell cell, int claimant = 0) { m_marks[cell] = m_base + claimant; }
    bool isClaimed(Cell cell) const { return m_marks[cell] >= m_base; }
    int claimantOf(Cell cell) const { return isClaimed(cell) ? m_marks[cell] - m_base : kNobody; }

private:
    std::vector<std::uint16_t> m_marks; ///< Those below m_base are left from before.
    std::uint16_t m_base = kClaimants;
};

/// For World::scratch().
struct Scratch {
    explicit Scratch(const Board& board)
        : search(board.terrain()),
          aStar(board.terrain(), board.openCells()),
          claims(board.terrain().surface().cellCount()) {}

    BreadthFirst search;
    AStar aStar;
    Claims claims;
};

} // namespace coil
