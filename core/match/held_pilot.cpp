#include "core/match/held_pilot.h"

#include "core/match/world.h"

#include <utility>

namespace coil {

void HeldPilot::hold(const Hold& hold, int face) {
    if (std::exchange(m_face, face) != face)
        m_latched.reset();
    m_hold = hold;
}

void HeldPilot::dropPresses() {
    m_latched.reset();
    m_buttons = 0;
}

Input HeldPilot::steer(const World& world, const Snake& snake) {
    carryOver(world.surface(), world.scene()[snake.body].place.face);
    const auto isFree = [&](Angle angle) {
        const Board& board = world.board();
        return board.terrain().isFloor(board.step({snake.head.cell, nearestHeading(angle)}).cell);
    };
    std::optional<Angle> aim = m_latched ? m_latched : m_hold.aim;
    if (aim && m_hold.detour && !isFree(*aim) && isFree(*m_hold.detour))
        aim = m_hold.detour;

    using enum Input::Action;
    const Input input{aim               ? Aim
                      : m_hold.turn < 0 ? TurnLeft
                      : m_hold.turn > 0 ? TurnRight
                                        : None,
                      aim.value_or(0), m_buttons};
    dropPresses();
    return input;
}

void HeldPilot::carryOver(const Surface& surface, int face) {
    const auto from = static_cast<std::uint8_t>(std::exchange(m_face, face));
    if (from == face)
        return;
    for (const Heading edge : kHeadings)
        if (const auto beyond = surface.beyond({.face = from}, edge); beyond && beyond->face == face)
            for (std::optional<Angle>* angle : {&m_hold.aim, &m_hold.detour, &m_latched})
                if (*angle)
                    **angle += beyond->angle;
}

} // namespace coil
