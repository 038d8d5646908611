#pragma once

#include "core/scene/scene.h"

// When things blink, the same on screens and LEDs. Nothing flashes more than three times a second.

namespace coil {

inline constexpr Tick kBlinkTicks = ticksIn(400);
inline constexpr Tick kPulseTicks = 3 * kBlinkTicks;

/// True in the first half of each blink since `since`.
constexpr bool isLit(Tick since, Tick now) {
    return (now - since) % kBlinkTicks < kBlinkTicks / 2;
}

/// 0 at `from` and 1 at `to`, which may be the lesser; it stays there beyond them.
constexpr float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// From 0 at an entity's Since to 1 at its Until. `time` is in ticks.
inline float progressOf(const Entity& entity, double time) {
    const double since = entity[Field::Since];
    return static_cast<float>(
        std::clamp((time - since) / std::max(entity[Field::Until] - since, 1.0), 0.0, 1.0));
}

/// How a body is lit just now.
enum class Shine : std::uint8_t { Plain, Bright, White, Dark };

inline Shine shineOf(const Entity& body, Tick now) {
    if (body.isDying())
        return isLit(body[Field::Since], now) ? Shine::White : Shine::Dark;
    const Tick pulseAt = body[Field::PulseAt];
    return pulseAt != 0 && now - pulseAt < kPulseTicks && isLit(pulseAt, now) ? Shine::Bright : Shine::Plain;
}

} // namespace coil
