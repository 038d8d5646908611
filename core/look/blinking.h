#pragma once

#include "core/scene/scene.h"

// When things blink, the same on screens and LEDs. Nothing flashes more than three times a second.

namespace coil {

inline constexpr Tick kBlinkTicks = ticksIn(400);
inline constexpr Tick kPulseTicks = 3 * kBlinkTicks;

/// True in the first half of each blink since `since`.
constexpr bool isBlinkOn(Tick since, Tick now) {
    return (now - since) % kBlinkTicks < kBlinkTicks / 2;
}

/// Monsters, doors and exits change their LEDs only on this beat, which counts from 0 to 7.
constexpr int beatAt(Tick now) {
    return now / ticksIn(200) & 7;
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
enum class Highlight : std::uint8_t { Plain, Bright, White, Dark };

inline Highlight highlightOf(const Entity& body, Tick now) {
    if (body.figure() == Figure::LaidTrail)
        return Highlight::Plain;
    if (body.isDying())
        return isBlinkOn(body[Field::Since], now) ? Highlight::White : Highlight::Dark;
    const Tick pulseAt = body[Field::PulseAt];
    return pulseAt != 0 && now - pulseAt < kPulseTicks && isBlinkOn(pulseAt, now) ? Highlight::Bright
                                                                                  : Highlight::Plain;
}

} // namespace coil
