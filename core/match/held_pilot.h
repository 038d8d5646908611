#pragma once

#include "core/match/input.h"

#include <optional>

namespace coil {

class Surface;

/// What a person's keys, stick or mouse ask for while they stay as they are. Angles are on the head's face.
struct Hold {
    std::optional<Angle> aim;
    std::optional<Angle> detour; ///< For a step, where `aim` is blocked.
    int turn = 0;                ///< Without an aim: -1 is left and 1 is right.
};

/// A person's pilot where steering is by steps or free. An aim is carried over edges, so that a held key
/// keeps to a straight line.
class HeldPilot : public Pilot {
public:
    void hold(const Hold& hold, int face);
    /// Makes the present aim count for one move, however soon it is let go.
    void latch() { m_latched = m_hold.aim; }
    void press(std::uint8_t buttons) { m_buttons |= buttons; }
    /// Forgets presses that no move has taken. What is held stays.
    void dropPresses();

    Input steer(const World& world, const Snake& snake) override;
    bool thinksInCells() const override { return false; }

private:
    void carryOver(const Surface& surface, int face);

    Hold m_hold;
    std::optional<Angle> m_latched;
    int m_face = 0;
    std::uint8_t m_buttons = 0;
};

} // namespace coil
