#pragma once

#include "core/replay/analysis/timeline.h"

namespace coil {

/// A stretch of a replay, and the seat that it is about.
struct Excerpt {
    Tick from = 0;
    Tick to = 0;
    int seat = kNoSeat;

    bool operator==(const Excerpt&) const = default;
};

inline constexpr Tick kHighlightsTicks = 30 * kTicksPerSecond;

/// The most eventful stretches, in order of time, which do not overlap and together last at most
/// kHighlightsTicks. A replay that is no longer than that is one highlight.
std::vector<Excerpt> highlightsOf(const Timeline& timeline);

} // namespace coil
