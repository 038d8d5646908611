#pragma once

#include "core/surface/geometry.h"

#include <QPointF>

#include <optional>
#include <vector>

namespace coil {

/// The directions that one person holds, on keys or a stick. They are as seen: North is up, and y grows
/// downwards.
class HeldDirections {
public:
    /// For steps: the way to go, and another in case that is blocked.
    struct Ways {
        std::optional<Heading> first;
        std::optional<Heading> second;

        bool operator==(const Ways&) const = default;
    };

    void pressKey(Heading direction);
    void releaseKey(Heading direction) { std::erase(m_keys, direction); }
    /// A stick or D-pad has newly gone in a direction. That lasts until the next tilt().
    void pressPad(Heading direction);
    void tilt(QPointF tilt) { m_tilt = tilt; }

    /// Null at rest. Keys come before the stick, and of two opposite keys the later wins.
    QPointF lean() const;
    /// The later of two directions comes first.
    Ways ways() const;

private:
    std::vector<Heading> m_keys; ///< In the order of pressing.
    QPointF m_tilt;
    Heading m_latest = Heading::East;
};

} // namespace coil
