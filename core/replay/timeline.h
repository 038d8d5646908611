#pragma once

#include "core/replay/progress.h"
#include "core/replay/replay.h"
#include "core/scene/change.h"

#include <optional>

namespace coil {

/// What happened when, over a whole replay. It is derived from the Changes, so a clip has its own.
struct Timeline {
    /// A seat's score from a tick on.
    struct Score {
        Tick tick;
        int value;

        bool operator==(const Score&) const = default;
    };
    struct Marker {
        Tick tick;
        change::Effect effect;
    };

    std::vector<std::vector<Score>> scores; ///< By seat, in order of time. Each opens at the first tick.
    std::vector<Marker> markers;            ///< In order of time.
    Tick lastTick = 0;                      ///< The last that can be played.
    std::string damage;                     ///< Empty if the whole file is sound.
};

/// Plays the whole replay, which for a busy hour takes a good part of a second. It makes a marker of each
/// effect that `isMarked` accepts. Empty if it was cancelled.
std::optional<Timeline> timelineOf(const Replay& replay,
                                   const std::function<bool(const change::Effect&)>& isMarked,
                                   const OnProgress& progress = neverCancel);

} // namespace coil
