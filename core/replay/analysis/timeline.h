#pragma once

#include "core/look/cues.h"
#include "core/look/heat_map.h"
#include "core/match/input.h"
#include "core/replay/progress.h"
#include "core/replay/replay.h"
#include "core/scene/standings.h"

#include <optional>

namespace coil {

/// A number that changes over time.
struct Series {
    /// The value from a tick on.
    struct Sample {
        Tick tick;
        int value;

        bool operator==(const Sample&) const = default;
    };

    std::vector<Sample> samples; ///< In order of time. Before the first, the value is 0.

    int at(Tick tick) const;
    int peak() const;
    /// Ticks must come in order, and each at most once.
    void note(Tick tick, int value) {
        if (value != (samples.empty() ? 0 : samples.back().value) && samples.size() < kMostEntries)
            samples.push_back({tick, value});
    }

    /// Of any list in a Timeline. Later ones are left out, so that no file can fill the memory.
    static constexpr std::size_t kMostEntries = 1 << 20;
};

inline constexpr std::string_view kBotSteersKind = "bot-steers";
inline constexpr std::string_view kPersonSteersKind = "person-steers";

/// Something that is worth finding in a replay.
struct ReplayMoment {
    Tick tick = 0;
    MarkerLook look;
    int seat = kNoSeat;
    int value = 0; ///< Of a death, the length. Of a medal, its Medal.
    std::optional<Place> place;
    std::optional<Death> death;
    std::optional<Verdict> verdict; ///< Where a round or the match ends.
};

/// All that one seat did.
struct SeatHistory {
    struct Press {
        Tick tick;
        Input input;
    };

    Series score;
    Series length;  ///< 0 while it has no snake.
    Series speed;   ///< Cells a second.
    Series control; ///< As a Control.
    HeatMap visits;
    std::vector<Tick> meals;
    Tick ticksAlive = 0;
    std::optional<Tick> firstMove;

    // These are only for snakes that move cell by cell.
    /// Each turn away from a wall, an edge or a body on the very next cell.
    std::vector<Tick> nearMisses;
    /// The moves made towards meals, each from the meal before or from when the food appeared.
    std::int64_t movesToMeals = 0;
    /// The fewest that would have done, round walls and through warps, had no body been in the way.
    std::int64_t shortestToMeals = 0;

    /// What its pilot asked for, whenever that changed. Only addRerun() knows them.
    std::vector<Press> presses;
};

/// What happened when, over a whole replay. It is derived from the Changes, so a clip has its own.
struct Timeline {
    std::vector<SeatHistory> seats;
    std::vector<ReplayMoment> moments; ///< In order of time.
    Tick firstTick = 0;
    Tick lastTick = 0;  ///< The last that can be played.
    std::string damage; ///< Empty if the whole file is sound.

    /// By Cause.
    std::array<int, kCauseNames.size()> deathsOf(int seat) const;
    /// Other snakes that died by running into the seat's, head-on included.
    int killsOf(int seat) const;
    /// A moment shortly before the seat last lost its snake, as of a tick. Empty if it had none yet.
    std::optional<Tick> lastAliveOf(int seat, Tick before) const;
    /// Some death's cause was not recorded, as in all replays of Coil 0.2.0.
    bool lacksCauses() const;
};

/// Which of eight directions an angle is nearest to, clockwise from east. Presses tell no more apart.
constexpr int eighthOf(Angle angle) {
    return (angle + kQuarterTurn / 4) / (kQuarterTurn / 2) % 8;
}

/// Plays the whole replay, which for a busy hour takes a good part of a second. Empty if it was cancelled.
std::optional<Timeline> timelineOf(const Replay& replay, const OnProgress& progress = neverCancel);

/// Adds what only running the match again can tell: the presses, and the causes that were not recorded. It
/// adds as much as today's rules agree with, and nothing to a clip.
void addRerun(Timeline& timeline, const Replay& replay, const OnProgress& progress = neverCancel);

} // namespace coil
