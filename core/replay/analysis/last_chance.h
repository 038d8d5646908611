#pragma once

#include "core/match/input.h"
#include "core/replay/progress.h"
#include "core/replay/replay.h"

#include <optional>

namespace coil {

/// The latest move at which a snake that died could have been saved, and how.
struct LastChance {
    /// Moves are looked at this far back from the death.
    static constexpr Tick kReach = 5 * kTicksPerSecond;
    /// A way out must live this long after the death, or to the end of the round.
    static constexpr Tick kSurvival = 3 * kTicksPerSecond;
    /// Each way that looks open is played, which means running the match from its start.
    static constexpr int kMostTrials = 8;

    Tick tick = 0;            ///< In which the move was made.
    int movesBefore = 0;      ///< How many of the snake's moves followed it. 0 if it was the fatal one.
    int turn = 0;             ///< What would have saved it: quarter turns to the right, 0 to 3.
    std::vector<Input> moves; ///< The way out, from that move on.
    std::vector<Place> way;   ///< The cells that it leads through, the head's first.

    /// Where a person who takes over gets to make that move. Taking over runs one tick by itself.
    Tick takeOverAt() const { return std::max(tick - 2, 0); }
};

/// For the seat's death at a tick. Every other seat repeats its recorded Inputs. Empty if no way out was
/// found within the bounds above, or if it was cancelled. Throws Refusal where rerun() does, and unless the
/// snake moves cell by cell.
std::optional<LastChance> lastChanceOf(const Replay& replay, int seat, Tick death,
                                       const OnProgress& progress = neverCancel);

} // namespace coil
