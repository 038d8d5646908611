#pragma once

#include "core/scene/time.h"
#include "core/surface/tile.h"

// Spikes follow the match's clock, so rules, bots and pictures agree on them without any Change.

namespace coil {

enum class SpikePhase : std::uint8_t { Down, Warning, Up };

inline constexpr Tick kSpikeCycle = ticksIn(2400);
inline constexpr Tick kSpikesWarnAt = ticksIn(1200);
inline constexpr Tick kSpikesRiseAt = ticksIn(1600);

/// Ticks since spikes of either kind last went down.
constexpr Tick spikeTime(Tile spikes, Tick now) {
    return (now + (spikes == Tile::OffbeatSpikes ? kSpikeCycle / 2 : 0)) % kSpikeCycle;
}

/// Down for a tile without spikes.
constexpr SpikePhase spikePhase(Tile tile, Tick now) {
    if (!isSpikes(tile) || spikeTime(tile, now) < kSpikesWarnAt)
        return SpikePhase::Down;
    return spikeTime(tile, now) < kSpikesRiseAt ? SpikePhase::Warning : SpikePhase::Up;
}

} // namespace coil
