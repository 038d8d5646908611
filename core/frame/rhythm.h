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

/// How a body is lit just now.
enum class Shine : std::uint8_t { Plain, Bright, White, Dark };

inline Shine shineOf(const Entity& body, Tick now) {
    if (body.isDying())
        return isLit(body[Field::Since], now) ? Shine::White : Shine::Dark;
    const Tick pulseAt = body[Field::PulseAt];
    return pulseAt != 0 && now - pulseAt < kPulseTicks && isLit(pulseAt, now) ? Shine::Bright : Shine::Plain;
}

} // namespace coil
