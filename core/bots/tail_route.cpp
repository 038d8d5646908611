#include "core/bots/tail_route.h"

#include <tuple>

namespace coil {

TailRoute::TailRoute(Scratch& scratch, int limit)
    : m_search(scratch.search), m_taken(scratch.claims), m_limit(limit) {
    m_cells.reserve(limit + kHeadings.size());
    m_laid.reserve(limit + kHeadings.size());
}

Cell TailRoute::next(const BoardView& view, const Steps& steps) {
    const bool isFollowed = m_cells.size() > 1 && m_cells.back() == view.snake().head.cell;
    if (isFollowed)
        m_cells.pop_back();
    if (!isFollowed || !steps.find(m_cells.back()))
        plan(view, steps);
    return m_cells.empty() ? kNoCell : m_cells.back();
}

bool TailRoute::remainsAfter(const BoardView& view, std::span<const Cell> route, int work) {
    const World& world = view.world();
    const Trail& trail = world.trailOf(view.snake());
    const int moves = static_cast<int>(route.size());
    const int length = std::min(view.length() + 1, world.cellsSpannedBy(trail.size()) + moves);
    const auto tailSerial = std::max(
        trail.headSerial() - Trail::Serial{length - moves - 1} * world.nodesPerCell(), trail.tailSerial());
    const Cell tail =
        length <= moves ? route[length - 1] : world.surface().cellAt(trail.at(tailSerial).place);
    m_taken.clear();
    for (const Cell cell : route.first(std::min(moves, length)))
        m_taken.claim(cell);

    const int ample = std::min(3 * length, work);
    m_search.clear();
    m_search.addSource(route.front());
    const auto isFree = [&](Cell cell) {
        return cell == tail || (view.opensAt(cell) <= std::max(moves - 1, 1) && !m_taken.isClaimed(cell));
    };
    return m_search.find(
               isFree, [tail](Cell cell) { return cell == tail; }, ample) == tail ||
           std::ssize(m_search.reached()) >= ample;
}

void TailRoute::plan(const BoardView& view, const Steps& steps) {
    m_cells.clear();
    m_search.clear();
    for (const Step& step : steps)
        m_search.addSource(step.to.cell);
    m_search.flood([&view](Cell cell) { return view.isOpen(cell); }, m_limit);

    // The exit that opens first may lie at the near end of a corridor, with no room to wait before it.
    Exit earliest;
    Exit roomiest;
    int leastWait = BoardView::kForever;
    int mostSpare = -BoardView::kForever;
    for (int nearer = 0; const Cell cell : m_search.reached()) {
        for (const Heading heading : kHeadings) {
            const Cell beyond = view.board().step({cell, heading}).cell;
            const int wait = view.opensAt(beyond);
            if (view.isOpen(beyond) || wait == BoardView::kForever || m_search.hasReached(beyond))
                continue;
            if (wait < leastWait)
                std::tie(leastWait, earliest) = std::pair{wait, Exit{cell, beyond}};
            if (nearer - wait > mostSpare)
                std::tie(mostSpare, roomiest) = std::pair{nearer - wait, Exit{cell, beyond}};
        }
        ++nearer;
    }
    if (earliest.inside != kNoCell && !windTo(view, earliest))
        windTo(view, roomiest);
}

bool TailRoute::windTo(const BoardView& view, Exit exit) {
    m_search.traceBack(exit.inside, m_cells);
    m_cells.insert(m_cells.begin(), exit.beyond);
    m_taken.clear();
    for (const Cell cell : m_cells)
        m_taken.claim(cell);

    const std::size_t wanted = std::min(view.opensAt(exit.beyond), m_limit);
    m_laid.clear();
    while (!m_cells.empty() && m_laid.size() + m_cells.size() < wanted) {
        if (m_laid.empty() || !fold(view)) {
            m_laid.push_back(m_cells.back());
            m_cells.pop_back();
        }
    }
    m_cells.insert(m_cells.end(), m_laid.rbegin(), m_laid.rend());
    return m_cells.size() >= wanted;
}

bool TailRoute::fold(const BoardView& view) {
    const Board& board = view.board();
    const auto isSpare = [&](Pose pose) { return view.isOpen(pose.cell) && !m_taken.isClaimed(pose.cell); };
    for (const Heading heading : kHeadings) {
        const Pose out = board.step({m_laid.back(), heading});
        if (!isSpare(out))
            continue;
        for (const int turn : {-1, 1}) {
            const Pose along = board.step({out.cell, turned(out.heading, turn)});
            if (isSpare(along) &&
                board.step({along.cell, turned(along.heading, turn)}).cell == m_cells.back()) {
                for (const Cell cell : {along.cell, out.cell}) {
                    m_taken.claim(cell);
                    m_cells.push_back(cell);
                }
                return true;
            }
        }
    }
    return false;
}

} // namespace coil
