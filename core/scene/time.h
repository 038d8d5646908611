#pragma once

#include <cstdint>
#include <limits>

namespace coil {

/// 120ths of a second since the match began. Lasts 207 days.
using Tick = std::int32_t;
inline constexpr int kTicksPerSecond = 120;

/// The exact time of a move. A tick's length has many divisors, so that moves at 10 and at 30 cells a
/// second coincide exactly. Tick n covers the instants after (n - 1) ticks, up to and including n ticks.
using Instant = std::int64_t;
inline constexpr Instant kInstantsPerTick = 720'720;
inline constexpr Instant kInstantsPerSecond = kInstantsPerTick * kTicksPerSecond;
inline constexpr Instant kNever = std::numeric_limits<Instant>::max();

constexpr Tick ticksIn(std::int64_t milliseconds) {
    return static_cast<Tick>((milliseconds * kTicksPerSecond + 500) / 1000);
}

} // namespace coil
