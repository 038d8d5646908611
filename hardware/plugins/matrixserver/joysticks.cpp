#include "hardware/plugins/matrixserver/joysticks.h"

#include <cmath>

namespace coil::led {
namespace {

constexpr std::chrono::seconds kSilence(3);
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
    const auto known = m_reports.find(state.id);
    if (known == m_reports.end() && m_reports.size() == kMostJoysticks)
        return;
    if (known == m_reports.end() || known->second.state != state)
        host.movePad(state);
    m_reports[state.id] = {state, Clock::now()};
}

void Joysticks::dropSilent(Host& host) {
    std::erase_if(m_reports, [&host](const auto& entry) {
        const bool isSilent = Clock::now() - entry.second.at > kSilence;
        if (isSilent)
            host.movePad({.id = entry.first, .present = false});
        return isSilent;
    });
}

} // namespace coil::led
