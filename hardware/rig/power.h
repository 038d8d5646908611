#pragma once

#include "hardware/rig/rig.h"

namespace coil::led {

/// What a small supply gives. Without a budget, test patterns and calibration keep to it.
inline constexpr double kSafeAmps = 2;
// What one LED draws at full white.
inline constexpr double kHub75Milliamps = 3.3;
inline constexpr double kWs2812Milliamps = 55;

/// For the LEDs that a destination usually means. Where that is open, the higher figure.
double usualLedMilliamps(std::string_view destination);
/// What the rig would draw if every LED were white, at its brightness and without its budget.
double whiteAmps(const Rig& rig);
/// With the safer of the two rigs' budgets, brightnesses and currents for each LED.
Rig withLimitsOf(Rig rig, const Rig& other);

} // namespace coil::led
