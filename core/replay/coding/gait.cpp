#include "core/replay/coding/gait.h"

#include <cstdlib>

namespace coil::replay {
namespace {

constexpr int kLongestStep = 2 * kUnitsPerCell; // along either axis

struct Stride {
    std::int32_t x;
    std::int32_t y;
};

Stride quarterTurned(Stride stride, Angle angle) {
    for (int turns = indexOf(nearestHeading(angle)); turns > 0; --turns)
        stride = {-stride.y, stride.x};
    return stride;
}

/// Exact for quarter turns, and close for the small turns of something that steers freely.
Stride turnedBy(Stride stride, Angle angle) {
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

bool isShort(Stride stride) {
    return std::abs(stride.x) <= kLongestStep && std::abs(stride.y) <= kLongestStep;
}

} // namespace

std::optional<Place> Gait::step(const Surface& surface, Place from, Veer veer) {
    Stride stride = veer.turn == 0 ? Stride{dx, dy} : turnedBy({dx, dy}, veer.turn);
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

std::optional<Veer> Gait::veerBetween(const Surface& surface, Place from, Place to) const {
    // `seen` is `from` as the face of `to` sees it.
    const auto veerFrom = [&](std::optional<Place> seen) -> std::optional<Veer> {
        if (!seen || seen->face != to.face || !isShort({to.x - seen->x, to.y - seen->y}))
            return std::nullopt;
        const Stride stride = quarterTurned({to.x - seen->x, to.y - seen->y}, from.angle - seen->angle);
        const auto turned = static_cast<std::int16_t>(to.angle - seen->angle);
        const Stride foreseen = turnedBy({dx, dy}, turned);
        const Veer veer{turned, static_cast<std::int16_t>(stride.x - foreseen.x),
                        static_cast<std::int16_t>(stride.y - foreseen.y)};
        return Gait(*this).step(surface, from, veer) == to ? std::optional(veer) : std::nullopt;
    };
    std::optional<Veer> veer = veerFrom(from);
    for (const Heading edge : kHeadings)
        if (!veer)
            veer = veerFrom(surface.beyond(from, edge));
    return veer;
}

void Gait::leap(Place from, Place to) {
    const Stride stride = quarterTurned({dx, dy}, to.angle - from.angle);
    dx = stride.x;
    dy = stride.y;
}

} // namespace coil::replay
