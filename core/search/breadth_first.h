#pragma once

#include "core/surface/terrain.h"

#include <limits>

namespace coil {

/// Backwards, a search finds the cells that lead to its sources. Only warps and one-way tiles make the two
/// differ.
enum class SearchDirection : std::uint8_t { Forwards, Backwards };

/// Breadth-first search and flood fill on any terrain. One object serves many searches without allocating,
/// and each costs only the cells that it reaches.
class BreadthFirst {
public:
    static constexpr int kNoLimit = std::numeric_limits<int>::max();

    /// The terrain must outlive the search.
    explicit BreadthFirst(const Terrain& terrain)
        : m_terrain(terrain), m_parents(terrain.surface().cellCount(), kNoCell) {
        m_reached.reserve(m_parents.size());
    }

    void clear() {
        for (const Cell cell : m_reached)
            m_parents[cell] = kNoCell;
        m_reached.clear();
        m_expanded = 0;
    }

    void addSource(Cell cell) {
        if (!hasReached(cell))
            reach(cell, cell);
    }

    /// Spreads over the cells that `isOpen` accepts, which must not include kNoCell. Returns the nearest
    /// goal, or kNoCell once nothing is left or `limit` cells have been reached.
    template <SearchDirection Direction = SearchDirection::Forwards, class IsOpen, class IsGoal>
    Cell find(IsOpen isOpen, IsGoal isGoal, int limit = kNoLimit) {
        while (!isExhausted() && std::ssize(m_reached) < limit) {
            const Cell cell = m_reached[m_expanded++];
            if (isGoal(cell))
                return cell;
            const auto enter = [&](Cell next) {
                if (isOpen(next) && !hasReached(next))
                    reach(next, cell);
            };
            if constexpr (Direction == SearchDirection::Backwards)
                m_terrain.forEachCellBefore(cell, enter);
            else
                for (const Heading heading : kHeadings)
                    enter(m_terrain.step({cell, heading}).cell);
        }
        return kNoCell;
    }

    template <class IsOpen>
    void flood(IsOpen isOpen, int limit = kNoLimit) {
        find(isOpen, [](Cell /*cell*/) { return false; }, limit);
    }

    bool isExhausted() const { return m_expanded == std::ssize(m_reached); }
    bool hasReached(Cell cell) const { return m_parents[cell] != kNoCell; }
    /// Nearest first. The span stays valid as the search goes on.
    std::span<const Cell> reached() const { return m_reached; }

    /// Writes a shortest route backwards: the given cell first, its source last, or else `limit` cells.
    void traceBack(Cell cell, std::vector<Cell>& route, int limit = kNoLimit) const {
        route.assign(1, cell);
        for (; m_parents[cell] != cell && std::ssize(route) < limit; cell = m_parents[cell])
            route.push_back(m_parents[cell]);
    }

private:
    void reach(Cell cell, Cell parent) {
        m_parents[cell] = parent;
        m_reached.push_back(cell);
    }

    const Terrain& m_terrain;
    std::vector<Cell> m_parents; ///< A source is its own parent.
    std::vector<Cell> m_reached;
    int m_expanded = 0;
};

} // namespace coil
