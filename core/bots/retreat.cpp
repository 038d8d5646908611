#include "core/bots/retreat.h"

#include <tuple>

namespace coil {

Retreat::Retreat(Scratch& scratch, int limit)
    : m_search(scratch.search), m_taken(scratch.claims), m_limit(limit) {
    m_cells.reserve(limit + kHeadings.size());
    m_laid.reserve(limit + kHeadings.size());
}

Cell Retreat::next(const Outlook& outlook, const Steps& steps) {
    const bool isFollowed = m_cells.size() > 1 && m_cells.back() == outlook.snake().head.cell;
    if (isFollowed)
        m_cells.pop_back();
    if (!isFollowed || !steps.find(m_cells.back()))
        plan(outlook, steps);
    return m_cells.empty() ? kNoCell : m_cells.back();
}

bool Retreat::remainsAfter(const Outlook& outlook, std::span<const Cell> route, int work) {
    const World& world = outlook.world();
    const Trail& trail = world.trailOf(outlook.snake());
    const int moves = static_cast<int>(route.size());
    const int length = std::min(outlook.length() + 1, world.cellsSpannedBy(trail.size()) + moves);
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
        return cell == tail || (outlook.opensAt(cell) <= std::max(moves - 1, 1) && !m_taken.isClaimed(cell));
    };
    return m_search.find(
               isFree, [tail](Cell cell) { return cell == tail; }, ample) == tail ||
           std::ssize(m_search.reached()) >= ample;
}

void Retreat::plan(const Outlook& outlook, const Steps& steps) {
    m_cells.clear();
    m_search.clear();
    for (const Step& step : steps)
        m_search.addSource(step.to.cell);
    m_search.flood([&outlook](Cell cell) { return outlook.isOpen(cell); }, m_limit);

    // The exit that opens first may lie at the near end of a corridor, with no room to wait before it.
    Exit earliest;
    Exit roomiest;
    int leastWait = Outlook::kForever;
    int mostSpare = -Outlook::kForever;
    for (int nearer = 0; const Cell cell : m_search.reached()) {
        for (const Heading heading : kHeadings) {
            const Cell beyond = outlook.board().step({cell, heading}).cell;
            const int wait = outlook.opensAt(beyond);
            if (outlook.isOpen(beyond) || wait == Outlook::kForever || m_search.hasReached(beyond))
                continue;
            if (wait < leastWait)
                std::tie(leastWait, earliest) = std::pair{wait, Exit{cell, beyond}};
            if (nearer - wait > mostSpare)
                std::tie(mostSpare, roomiest) = std::pair{nearer - wait, Exit{cell, beyond}};
        }
        ++nearer;
    }
    if (earliest.inside != kNoCell && !windTo(outlook, earliest))
        windTo(outlook, roomiest);
}

bool Retreat::windTo(const Outlook& outlook, Exit exit) {
    m_search.traceBack(exit.inside, m_cells);
    m_cells.insert(m_cells.begin(), exit.beyond);
    m_taken.clear();
    for (const Cell cell : m_cells)
        m_taken.claim(cell);

    const std::size_t wanted = std::min(outlook.opensAt(exit.beyond), m_limit);
    m_laid.clear();
    while (!m_cells.empty() && m_laid.size() + m_cells.size() < wanted) {
        if (m_laid.empty() || !fold(outlook)) {
            m_laid.push_back(m_cells.back());
            m_cells.pop_back();
        }
    }
    m_cells.insert(m_cells.end(), m_laid.rbegin(), m_laid.rend());
    return m_cells.size() >= wanted;
}

bool Retreat::fold(const Outlook& outlook) {
    const Board& board = outlook.board();
    const auto isSpare = [&](Pose pose) {
        return outlook.isOpen(pose.cell) && !m_taken.isClaimed(pose.cell);
    };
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
