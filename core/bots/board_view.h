#pragma once

#include "core/match/world.h"

namespace coil {

/// A move that a snake can make: the heading to ask for, and where that leads.
struct Step {
    Heading course = Heading::East;
    Pose to;
};

template <class Value>
using PerStep = std::array<Value, kHeadings.size()>;

/// The few steps among which a snake chooses.
class Steps {
public:
    void add(Step step) { m_steps[m_count++] = step; }
    int size() const { return m_count; }
    const Step& operator[](int index) const { return m_steps[index]; }
    const Step* begin() const { return m_steps.data(); }
    const Step* end() const { return begin() + m_count; }
    /// The step that leads to a cell, or null.
    const Step* find(Cell cell) const {
        const Step* found =
            std::find_if(begin(), end(), [cell](const Step& step) { return step.to.cell == cell; });
        return found == end() ? nullptr : found;
    }

private:
    PerStep<Step> m_steps;
    int m_count = 0;
};

/// The board as one snake sees it at one move, with time counted in that snake's moves.
class BoardView {
public:
    static constexpr int kForever = 1 << 28;

    BoardView(const World& world, const Snake& snake, bool isTailSolid)
        : m_world(world), m_board(world.board()), m_snake(snake), m_tailDelay(isTailSolid) {}

    const World& world() const { return m_world; }
    const Board& board() const { return m_board; }
    const Snake& snake() const { return m_snake; }
    /// With what it has yet to grow.
    int length() const { return m_world.cellsSpannedBy(m_world.lengthOf(m_snake) + m_snake.growth); }

    /// Moves for which a cell that its tail has left still kills.
    int tailDelay() const { return m_tailDelay; }
    bool isOpen(Cell cell) const { return m_board.isOpen(cell); }

    /// The first move, counting from 1, at which a cell can be entered if every tail moves on as it does now.
    int opensAt(Cell cell) const {
        if (isOpen(cell))
            return 1;
        if (cell == kNoCell || m_board.snakeAt(cell) == kNoSnake)
            return kForever;
        if (m_board.snakeAt(cell) == m_snake.index)
            return m_world.movesToLeave(m_snake, cell) + m_tailDelay;
        // Another snake may eat, and need not move at the same instant.
        const Snake& owner = m_world.snakes()[m_board.snakeAt(cell)];
        const std::int64_t moves = m_world.movesToLeave(owner, cell);
        return static_cast<int>(std::min<std::int64_t>(moves * m_snake.speed / owner.speed + 2, kForever));
    }

    /// A wall is announced there, or a toadstool stands there.
    bool isHazardous(Cell cell) const {
        return std::ranges::any_of(m_world.expiring(), [this, cell](EntityId id) {
            const Entity& sign = m_world.scene()[id];
            return (sign.figure() == Figure::WallWarning || sign.figure() == Figure::Toadstool) &&
                   m_world.surface().cellAt(sign.place) == cell;
        });
    }

    /// The steps that are allowed, straight on first.
    Steps steps() const {
        Steps steps;
        for (const int turn : {0, -1, 1, 2}) {
            const Heading course = turned(m_snake.head.heading, turn);
            if (turn != 2 || m_world.mayReverse(m_snake))
                steps.add({course, m_board.step({m_snake.head.cell, course})});
        }
        return steps;
    }

private:
    const World& m_world;
    const Board& m_board;
    const Snake& m_snake;
    int m_tailDelay;
};

} // namespace coil
