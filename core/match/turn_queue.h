#pragma once

#include "core/match/input.h"

namespace coil {

/// A person's pilot: holds up to two turns and makes one at each move, or as soon as the snake may.
/// Turns are kept relative to the snake, so they stay right when it crosses an edge in between.
class TurnQueue : public Pilot {
public:
    /// Asks for a heading on the head's face. The way the snake will already be going is ignored unless it
    /// is waiting to set off, and so is the opposite way, unless the snake is a head alone.
    void aim(Heading wanted, const World& world, const Snake& snake);
    /// -1 is left and 1 is right.
    void turn(int quarterTurns);
    void clear() { m_count = 0; }

    Input steer(const World& world, const Snake& snake) override;
    bool thinksInCells() const override { return false; }

private:
    std::array<int, 2> m_turns{};
    int m_count = 0;
};

} // namespace coil
