#include "app/game/devices/stick.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coil {
namespace {

using namespace std::chrono_literals;

/// A press begins this far outside the dead zone, and ends inside it.
constexpr double kPressMargin = 0.15;
/// A held direction lasts until the stick is 57 degrees off it: 12 past the diagonal.
constexpr double kHoldCosine = 0.545;
/// A stick that is let go swings about, but not this far, and not for this long.
constexpr double kFirmTilt = 0.85;
constexpr auto kSwingTime = 60ms;

double lengthOf(QPointF tilt) {
    return std::hypot(tilt.x(), tilt.y());
}

} // namespace

std::optional<Heading> Stick::read(QPointF tilt, double deadZone, Time now) {
    const std::optional<Heading> pointed = pointedAt(tilt, deadZone);
    if (std::exchange(m_pointed, pointed) != pointed)
        m_pointedAt = now;
    if (pointed == m_held)
        return std::nullopt;
    if (!pointed) {
        m_released = std::exchange(m_held, std::nullopt);
        m_releasedAt = now;
        return std::nullopt;
    }
    const bool rebound = opposite(*pointed) == m_released && m_pointedAt - m_releasedAt < kSwingTime;
    if ((m_held || rebound) && lengthOf(tilt) < kFirmTilt && now - m_pointedAt < kSwingTime)
        return std::nullopt;
    m_held = pointed;
    return pointed;
}

std::optional<Heading> Stick::pointedAt(QPointF tilt, double deadZone) const {
    const double length = lengthOf(tilt);
    if (length <= deadZone)
        return std::nullopt;
    if (m_held && tilt.x() * stepX(*m_held) + tilt.y() * stepY(*m_held) >= length * kHoldCosine)
        return m_held;
    if (length < deadZone + kPressMargin)
        return std::nullopt;
    if (std::abs(tilt.x()) >= std::abs(tilt.y()))
        return tilt.x() > 0 ? Heading::East : Heading::West;
    return tilt.y() > 0 ? Heading::South : Heading::North;
}

QPointF Stick::beyondDeadZone(QPointF tilt, double deadZone) {
    const double length = lengthOf(tilt);
    if (length <= deadZone)
        return {};
    return tilt / length * std::min(1.0, (length - deadZone) / (1 - deadZone));
}

} // namespace coil
