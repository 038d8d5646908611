#include "core/rules/haunt/monsters/router.h"

namespace coil::rules {
namespace {

constexpr int kStride = 16; // cells between two looks at whether the search is done

} // namespace

int Router::find(Cell from, Cell to, std::vector<Cell>& route) {
    const auto isFloor = [this](Cell cell) { return m_terrain.isFloor(cell); };
    const bool isBackwards = m_terrain.warps().empty() && isFloor(from) && isFloor(to);
    if (!isBackwards || m_goal != to)
        startAt(isBackwards ? to : from);
    m_goal = isBackwards ? to : kNoCell;
    m_end = isBackwards ? from : to;

    const auto size = [this] { return static_cast<int>(m_search.reached().size()); };
    const int before = size();
    for (int limit = before; size() >= limit && !m_search.hasReached(m_end);) {
        limit = size() + kStride;
        m_search.flood(isFloor, limit);
    }
    route.clear();
    if (m_search.hasReached(m_end))
        m_search.traceBack(m_end, route);
    if (!isBackwards)
        std::ranges::reverse(route);
    return size() - before;
}

std::span<const Cell> Router::searched() const {
    return {m_search.reached().begin(), std::ranges::find(m_search.reached(), m_end)};
}

void Router::startAt(Cell source) {
    m_search.clear();
    m_search.addSource(source);
}

} // namespace coil::rules
