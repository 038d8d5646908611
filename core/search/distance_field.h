#pragma once

#include "core/search/breadth_first.h"

namespace coil {

/// A breadth-first search that knows how many steps lie between each cell and its source.
class DistanceField {
public:
    explicit DistanceField(const Terrain& terrain)
        : m_search(terrain), m_steps(terrain.surface().cellCount()) {}

    void startAt(Cell source) {
        m_search.clear();
        m_search.addSource(source);
        m_steps[source] = 0;
    }

    /// Goes on as BreadthFirst::find() does, over the cells that `isOpen(cell, steps)` accepts.
    template <SearchDirection Direction = SearchDirection::Forwards, class IsOpen, class IsGoal>
    Cell extend(IsOpen isOpen, IsGoal isGoal, int limit = BreadthFirst::kNoLimit) {
        int steps = 0;
        return m_search.find<Direction>(
            [&](Cell cell) {
                if (cell == kNoCell || m_search.hasReached(cell) || !isOpen(cell, steps))
                    return false;
                m_steps[cell] = steps;
                return true;
            },
            [&](Cell cell) {
                steps = m_steps[cell] + 1;
                return isGoal(cell);
            },
            limit);
    }
    /// Takes in about `count` more of the cells from which the source can be reached.
    template <class IsOpen>
    void extendBackwards(IsOpen isOpen, int count) {
        extend<SearchDirection::Backwards>([&](Cell cell, int /*steps*/) { return isOpen(cell); },
                                           [](Cell /*cell*/) { return false; },
                                           static_cast<int>(m_search.reached().size()) + count);
    }

    template <class IsOpen, class IsGoal>
    Cell find(Cell from, IsOpen isOpen, IsGoal isGoal) {
        startAt(from);
        return extend(isOpen, isGoal);
    }
    template <class IsOpen>
    void flood(Cell from, IsOpen isOpen) {
        find(from, isOpen, [](Cell /*cell*/) { return false; });
    }

    const BreadthFirst& search() const { return m_search; }
    /// For a cell that has not been reached yet, the fewest that there can be.
    int stepsTo(Cell cell) const {
        return m_steps[m_search.hasReached(cell) ? cell : m_search.reached().back()];
    }

private:
    BreadthFirst m_search;
    std::vector<int> m_steps;
};

} // namespace coil
