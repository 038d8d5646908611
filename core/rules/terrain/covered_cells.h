#pragma once

#include "core/match/world.h"

#include <unordered_map>

namespace coil::rules {

/// Which of some sorts of tile have a living body on them, whatever its kind. It costs only the nodes that
/// come and go.
class CoveredCells {
public:
    /// A cell that the last body on it has moved off.
    struct Left {
        Cell cell;
        int seat;
    };

    explicit CoveredCells(bool (*isWatched)(Tile)) : m_isWatched(isWatched) {}

    /// Call this for each new snake.
    void follow(const World& world, const Snake& snake);
    /// Catches up with the snakes, and says whether any cell has become covered or bare.
    bool update(const World& world);

    bool contains(Cell cell) const { return m_counts.contains(cell); }
    /// In the last update. A death leaves none.
    std::span<const Left> left() const { return m_left; }

private:
    struct Touch {
        Trail::Serial serial;
        Cell cell;
    };
    struct Body {
        Trail::Serial next = 0;    ///< The first node that has not been looked at.
        std::deque<Touch> touches; ///< The oldest first.
    };

    void addNewNodes(const World& world, const Snake& snake);
    /// Drops the touches of the nodes before a serial.
    void dropBefore(Trail::Serial serial, const Snake& snake);

    bool (*m_isWatched)(Tile);
    std::vector<Body> m_bodies; ///< By SnakeIndex.
    std::unordered_map<Cell, int> m_counts;
    std::vector<Left> m_left;
    bool m_hasChanged = false;
};

} // namespace coil::rules
