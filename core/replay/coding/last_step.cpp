#include "core/replay/coding/last_step.h"

#include "core/surface/vector.h"

#include <cstdlib>

namespace coil::replay {
namespace {

constexpr int kLongestStep = 2 * kUnitsPerCell; // along either axis

Vector2 quarterTurned(Vector2 stride, Angle angle) {
    return turned(stride, indexOf(nearestHeading(angle)));
}

/// Exact for quarter turns, and close for the small turns of something that steers freely.
Vector2 turnedBy(Vector2 stride, Angle angle) {
    constexpr int kShift = 21;
    constexpr std::int64_t kOne = 1 << kShift;
    constexpr std::int64_t kRadiansPerAngle = 201; // times kOne

    stride = quarterTurned(stride, angle);
    const auto rest = static_cast<std::int16_t>(angle - angleOf(nearestHeading(angle)));
    if (rest == 0)
        return stride;
    const std::int64_t sine = rest * kRadiansPerAngle;
    const std::int64_t cosine = kOne - (sine * sine >> (kShift + 1));
    return {static_cast<std::int32_t>((stride.x * cosine - stride.y * sine + kOne / 2) >> kShift),
            static_cast<std::int32_t>((stride.x * sine + stride.y * cosine + kOne / 2) >> kShift)};
}

bool isShort(Vector2 stride) {
    return std::abs(stride.x) <= kLongestStep && std::abs(stride.y) <= kLongestStep;
}

} // namespace

std::optional<Place> LastStep::step(const Surface& surface, Place from, Veer veer) {
    Vector2 stride = veer.turn == 0 ? Vector2{dx, dy} : turnedBy({dx, dy}, veer.turn);
    stride = {stride.x + veer.x, stride.y + veer.y};
    from.angle += veer.turn;
    const std::optional<Place> to =
        isShort(stride) ? surface.shifted(from, stride.x, stride.y) : std::nullopt;
    if (to) {
        stride = quarterTurned(stride, to->angle - from.angle);
        dx = stride.x;
        dy = stride.y;
    }
    return to;
}

std::optional<Veer> LastStep::veerBetween(const Surface& surface, Place from, Place to) const {
    // `seen` is `from` as the face of `to` sees it.
    const auto veerFrom = [&](std::optional<Place> seen) -> std::optional<Veer> {
        if (!seen || seen->face != to.face || !isShort({to.x - seen->x, to.y - seen->y}))
            return std::nullopt;
        const Vector2 stride = quarterTurned({to.x - seen->x, to.y - seen->y}, from.angle - seen->angle);
        const auto swerve = static_cast<std::int16_t>(to.angle - seen->angle);
        const Vector2 predicted = turnedBy({dx, dy}, swerve);
        const Veer veer{swerve, static_cast<std::int16_t>(stride.x - predicted.x),
                        static_cast<std::int16_t>(stride.y - predicted.y)};
        return LastStep(*this).step(surface, from, veer) == to ? std::optional(veer) : std::nullopt;
    };
    std::optional<Veer> veer = veerFrom(from);
    for (const Heading edge : kHeadings)
        if (!veer)
            veer = veerFrom(surface.beyond(from, edge));
    return veer;
}

void LastStep::jump(Place from, Place to) {
    const Vector2 stride = quarterTurned({dx, dy}, to.angle - from.angle);
    dx = stride.x;
    dy = stride.y;
}

} // namespace coil::replay
