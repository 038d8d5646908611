#pragma once

#include "core/bots/board_view.h"
#include "core/bots/scratch.h"

namespace coil {

/// An alpha-beta search against the nearest other snake, which is taken to know each move before it replies.
/// A position is judged by territory: the cells around that each head can reach before the other.
class DuelSearch {
public:
    /// Scores run from -kWon, for certain death, to kWon.
    static constexpr int kWon = 5000;

    explicit DuelSearch(Scratch& scratch);

    /// All 0 when nobody is near. It looks one move ahead, and then deeper for as long as that is likely to
    /// keep the cells that it visits within `work`.
    PerStep<int> weigh(const BoardView& view, const Steps& steps, int work);

private:
    struct Side {
        int length = 0;
        std::vector<Pose> line; ///< The head as it is, then the moves being tried.
        std::vector<Cell> territory;
        std::size_t expanded = 0;
    };

    const Snake* findOpponent();
    // Moves count from 1.
    bool canEnter(Cell cell, int move) const;
    int bestStep(int move, int alpha, int beta);
    int worstReply(Pose step, int move, int alpha, int beta);
    int judge(int move);
    void widen(Side& side, int move);

    BreadthFirst& m_search;
    Claims& m_claims;
    const BoardView* m_view = nullptr;
    Side m_own;
    Side m_other;
    int m_lastMove = 0;
    int m_work = 0;
};

} // namespace coil
