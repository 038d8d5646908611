#pragma once

#include "core/bots/roster.h"
#include "core/scene/time.h"
#include "core/scene/vocabulary.h"
#include "core/surface/surface.h"

#include <string>
#include <vector>

namespace coil {

/// How a match came to be played. The numbers are part of replays.
enum class MatchOrigin : std::uint8_t { Ordinary, Playtest, TakeOver };

/// What a recording says about itself beyond the match.
struct RecordingInfo {
    std::int64_t recordedAt = 0; ///< Seconds since 1970, UTC.
    Roster roster;
    MatchOrigin origin = MatchOrigin::Ordinary;

    bool operator==(const RecordingInfo&) const = default;
};

/// A replay's line in a list. Its texts are UTF-8 from a file, and may name a mode or bot that is unknown.
struct Summary {
    /// A seat as it stands at the end.
    struct Player {
        Control control = Control::Bot;
        int score = 0;
        int deaths = 0;
        int wins = 0;

        bool operator==(const Player&) const = default;
    };

    std::string levelName;
    std::string mode;
    Surface surface;
    std::uint64_t seed = 0;
    RecordingInfo info;
    bool isClip = false; ///< An exported range. It has no Inputs, and is for watching only.

    Tick firstTick = 0; ///< A clip keeps the ticks of its match.
    Tick lastTick = 0;
    Outcome outcome = Outcome::Running;
    Reason reason = Reason::None; ///< Coil 0.2.0 recorded none.
    int winner = kNoSeat;
    std::vector<Player> players; ///< By seat.
    bool complete = false;       ///< The recording was closed, and not cut off.

    Tick ticks() const { return lastTick - firstTick; }

    bool operator==(const Summary&) const = default;
};

} // namespace coil
