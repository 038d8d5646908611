#pragma once

#include "core/surface/geometry.h"

#include <QPointF>

#include <chrono>
#include <optional>

namespace coil {

/// Turns an analogue stick into clean presses of four directions.
/// A tilt runs from -1 to 1, with x to the right and y downwards.
class Stick {
public:
    using Time = std::chrono::milliseconds;

    /// Takes the next reading, and returns the direction if it newly presses one.
    /// A doubtful press waits for a later reading, so a stick that stands still must be read too.
    std::optional<Heading> read(QPointF tilt, double deadZone, Time now);

    /// Zero inside the dead zone, and from there growing smoothly to a length of 1.
    static QPointF beyondDeadZone(QPointF tilt, double deadZone);

private:
    std::optional<Heading> pointedAt(QPointF tilt, double deadZone) const;

    std::optional<Heading> m_held;
    std::optional<Heading> m_pointed;
    std::optional<Heading> m_released;
    Time m_pointedAt{};
    Time m_releasedAt{};
};

} // namespace coil
