#include "core/rules/haunt/monsters/router.h"

#include <algorithm>
#include <utility>

namespace coil::rules {
namespace {

constexpr int kStride = 16; // cells between two looks at whether the search is done

} // namespace

int Router::find(Cell from, Cell to, std::vector<Cell>& route, int exactWork) {
    const auto isFloor = [this](Cell cell) { return m_terrain.isFloor(cell); };
    const bool isBackwards = m_terrain.isRegular() && isFloor(from) && isFloor(to);
    if (!isBackwards || m_goal != to) {
        m_search.clear();
        m_search.addSource(isBackwards ? to : from);
    }
    m_goal = isBackwards ? to : kNoCell;
    const Cell end = isBackwards ? from : to;

    const auto size = [this] { return static_cast<int>(m_search.reached().size()); };
    const int before = size();
    route.clear();
    for (int limit = before; size() >= limit && !m_search.hasReached(end);) {
        if (!isBackwards && isFloor(from) && size() - before > exactWork) {
            if (isFloor(to))
                findThroughWarps(from, to, route);
            return size() - before;
        }
        limit = size() + kStride;
        m_search.flood(isFloor, limit);
    }
    if (m_search.hasReached(end))
        m_search.traceBack(end, route, isBackwards ? kMostCells : BreadthFirst::kNoLimit);
    if (!isBackwards)
        std::ranges::reverse(route);
    return size() - before;
}

/// A search from the start would take, at each cell, the first heading that leads nearer.
void Router::findThroughWarps(Cell from, Cell to, std::vector<Cell>& route) {
    DistanceField& field = m_field ? *m_field : m_field.emplace(m_terrain);
    if (std::exchange(m_fieldGoal, to) != to)
        field.startAt(to);
    while (!field.search().hasReached(from)) {
        if (field.search().isExhausted())
            return;
        field.extendBackwards([this](Cell cell) { return m_terrain.isFloor(cell); }, kStride);
    }
    for (route.push_back(from); route.back() != to && std::ssize(route) < kMostCells;) {
        const auto next = [&](Heading heading) { return m_terrain.step({route.back(), heading}).cell; };
        const auto leadsNearer = [&](Heading heading) {
            return next(heading) != kNoCell && field.stepsTo(next(heading)) < field.stepsTo(route.back());
        };
        route.push_back(next(*std::ranges::find_if(kHeadings, leadsNearer)));
    }
}

} // namespace coil::rules
