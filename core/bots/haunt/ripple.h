#pragma once

#include "core/search/breadth_first.h"

namespace coil {

/// A breadth-first search that knows how many steps lead to each cell.
class Ripple {
public:
    explicit Ripple(const Terrain& terrain) : m_search(terrain), m_steps(terrain.surface().cellCount()) {}

    /// Enters the cells that `isOpen(cell, steps)` accepts, and stops at the first that `isGoal(cell)` does.
    template <class IsOpen, class IsGoal>
    Cell spread(Cell from, IsOpen isOpen, IsGoal isGoal) {
        m_search.clear();
        m_search.addSource(from);
        m_steps[from] = 0;
        int steps = 0;
        return m_search.find(
            [&](Cell cell) {
                if (cell == kNoCell || m_search.hasReached(cell) || !isOpen(cell, steps))
                    return false;
                m_steps[cell] = steps;
                return true;
            },
            [&](Cell cell) {
                steps = m_steps[cell] + 1;
                return isGoal(cell);
            });
    }

    template <class IsOpen>
    void flood(Cell from, IsOpen isOpen) {
        spread(from, isOpen, [](Cell /*cell*/) { return false; });
    }

    const BreadthFirst& search() const { return m_search; }
    int stepsTo(Cell cell) const { return m_steps[cell]; }

private:
    BreadthFirst m_search;
    std::vector<int> m_steps;
};

} // namespace coil
