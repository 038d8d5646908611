#include "hardware/plugins/matrixserver/joysticks.h"

#include <cmath>

namespace coil::led {
namespace {

constexpr std::size_t kMostJoysticks = 8;

PadState stateOf(const matrixserver::Joystick& stick) {
    const auto tilt = [](float axis) { return std::isfinite(axis) ? axis : 0.F; };
    PadState state{.id = stick.id(), .x = tilt(stick.x()), .y = tilt(stick.y())};
    const std::array<bool, PadState::ButtonCount> held{
        stick.up(),       stick.down(),     stick.left(), stick.right(), stick.a(),     stick.b(),
        stick.button_x(), stick.button_y(), stick.l(),    stick.r(),     stick.start(), stick.select()};
    for (int button = 0; button < PadState::ButtonCount; ++button)
        state.held |= held[button] << button;
    return state;
}

} // namespace

void Joysticks::update(const matrixserver::Joystick& joystick, Host& host) {
    const PadState state = stateOf(joystick);
    const auto known = m_states.find(state.id);
    if (known == m_states.end() ? m_states.size() == kMostJoysticks : known->second == state)
        return;
    m_states[state.id] = state;
    host.movePad(state);
}

} // namespace coil::led
