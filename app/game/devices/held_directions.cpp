#include "app/game/devices/held_directions.h"

#include <cmath>

namespace coil {
namespace {

/// A lean counts along an axis from about 25 degrees towards it.
constexpr double kLeastShare = 0.42;

} // namespace

void HeldDirections::pressKey(Heading direction) {
    releaseKey(direction);
    m_keys.push_back(direction);
    m_latest = direction;
}

void HeldDirections::pressPad(Heading direction) {
    m_latest = direction;
    if (const QPointF pressed(stepX(direction), stepY(direction)); QPointF::dotProduct(m_tilt, pressed) <= 0)
        m_tilt = pressed;
}

QPointF HeldDirections::lean() const {
    QPointF lean;
    for (const Heading key : m_keys)
        stepX(key) != 0 ? lean.setX(stepX(key)) : lean.setY(stepY(key));
    return m_keys.empty() ? m_tilt : lean;
}

HeldDirections::Ways HeldDirections::ways() const {
    const QPointF towards = lean();
    const double least = kLeastShare * std::hypot(towards.x(), towards.y());
    Ways ways;
    for (int quarters = 0; quarters < 4; ++quarters) {
        const Heading way = turned(m_latest, quarters);
        if (towards.x() * stepX(way) + towards.y() * stepY(way) > least)
            (ways.first ? ways.second : ways.first) = way;
    }
    return ways;
}

} // namespace coil
