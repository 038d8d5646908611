#include "core/bots/duel_search.h"

namespace coil {
namespace {

/// The cells in which an opponent is noticed, and the cells that are shared out to judge a position.
constexpr int kHorizon = 256;
constexpr int kMaxDepth = 6;
/// How many times the work that looking one move deeper usually takes.
constexpr int kDeepeningCost = 4;

constexpr int kBothDie = -800;
constexpr int kAllTerritory = 1000;
constexpr int kNoRoom = 900;

/// A kill is worth more the sooner it comes, by enough that no meal puts it off.
constexpr int killAt(int move) {
    return DuelSearch::kWon - 500 * move;
}
static_assert(kAllTerritory + kNoRoom < killAt(kMaxDepth));

/// From 0, with room to spare, up to kNoRoom.
int lackOfRoom(int territory, int length) {
    const int needed = std::min(length, kHorizon / 2) + 4;
    return kNoRoom * std::max(needed - territory, 0) / needed;
}

} // namespace

DuelSearch::DuelSearch(Scratch& scratch) : m_search(scratch.search), m_claims(scratch.claims) {
    for (Side* side : {&m_own, &m_other}) {
        side->line.reserve(kMaxDepth + 1);
        side->territory.reserve(2 * kHorizon);
    }
}

PerStep<int> DuelSearch::weigh(const BoardView& view, const Steps& steps, int work) {
    m_view = &view;
    PerStep<int> scores{};
    const Snake* opponent = findOpponent();
    if (!opponent)
        return scores;
    m_own.length = view.length();
    m_own.line.assign(1, view.snake().head);
    m_other.length = view.world().cellsSpannedBy(view.world().lengthOf(*opponent));
    m_other.line.assign(1, opponent->head);
    m_work = 0;
    for (m_lastMove = 1; m_lastMove <= kMaxDepth && m_work * kDeepeningCost <= work; ++m_lastMove)
        for (int index = 0; index < steps.size(); ++index)
            scores[index] = worstReply(steps[index].to, 1, -kWon, kWon);
    return scores;
}

const Snake* DuelSearch::findOpponent() {
    const Board& board = m_view->board();
    const auto& snakes = m_view->world().snakes();
    const auto isOtherHead = [&](Cell cell) {
        const SnakeIndex index = cell == kNoCell ? kNoSnake : board.snakeAt(cell);
        return index != kNoSnake && index != m_view->snake().index && snakes[index].head.cell == cell;
    };
    m_search.clear();
    m_search.addSource(m_view->snake().head.cell);
    const Cell head = m_search.find([&](Cell cell) { return board.isOpen(cell) || isOtherHead(cell); },
                                    isOtherHead, kHorizon);
    return head == kNoCell ? nullptr : &snakes[board.snakeAt(head)];
}

bool DuelSearch::canEnter(Cell cell, int move) const {
    if (m_view->opensAt(cell) > move)
        return false;
    for (const Side* side : {&m_own, &m_other})
        for (int made = std::max(1, move - side->length + 1); made < move; ++made)
            if (side->line[made].cell == cell)
                return false;
    return true;
}

int DuelSearch::bestStep(int move, int alpha, int beta) {
    const Pose head = m_own.line.back();
    alpha = std::max(alpha, -killAt(move));
    for (const int turn : {0, -1, 1})
        if (const Pose step = m_view->board().step({head.cell, turned(head.heading, turn)});
            alpha < beta && canEnter(step.cell, move))
            alpha = std::max(alpha, worstReply(step, move, alpha, beta));
    return alpha;
}

int DuelSearch::worstReply(Pose step, int move, int alpha, int beta) {
    const Pose head = m_other.line.back();
    beta = std::min(beta, killAt(move));
    for (const int turn : {0, -1, 1}) {
        const Pose reply = m_view->board().step({head.cell, turned(head.heading, turn)});
        if (alpha >= beta || !canEnter(reply.cell, move))
            continue;
        if (reply.cell == step.cell) {
            beta = std::min(beta, kBothDie);
            continue;
        }
        m_own.line.push_back(step);
        m_other.line.push_back(reply);
        beta = std::min(beta, move == m_lastMove ? judge(move) : bestStep(move + 1, alpha, beta));
        m_own.line.pop_back();
        m_other.line.pop_back();
    }
    return beta;
}

/// Floods from both heads, a move at a time. A cell that both reach together goes to the opponent.
int DuelSearch::judge(int move) {
    m_claims.clear();
    for (Side* side : {&m_own, &m_other}) {
        for (const Pose pose : side->line)
            m_claims.claim(pose.cell);
        side->territory.assign(1, side->line.back().cell);
        side->expanded = 0;
    }
    int own = 1;
    int other = 1;
    for (int before = 0; own + other > before && own + other < kHorizon;) {
        before = own + other;
        widen(m_other, ++move);
        widen(m_own, move);
        own = static_cast<int>(m_own.territory.size());
        other = static_cast<int>(m_other.territory.size());
    }
    m_work += own + other;
    return kAllTerritory * (own - other) / (own + other) + lackOfRoom(other, m_other.length) -
           lackOfRoom(own, m_own.length);
}

void DuelSearch::widen(Side& side, int move) {
    for (const std::size_t end = side.territory.size(); side.expanded < end; ++side.expanded) {
        const Cell cell = side.territory[side.expanded];
        for (const Heading heading : kHeadings) {
            const Cell next = m_view->board().step({cell, heading}).cell;
            if (next != kNoCell && !m_claims.isClaimed(next) && m_view->opensAt(next) <= move) {
                m_claims.claim(next);
                side.territory.push_back(next);
            }
        }
    }
}

} // namespace coil
