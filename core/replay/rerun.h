#pragma once

#include "core/match/match.h"
#include "core/replay/progress.h"
#include "core/replay/replay.h"

// Runs today's rules on a replay's Inputs, and holds each tick against the recorded Changes.

namespace coil {

/// Sees a match as it opens, and again after each tick.
using MatchWatcher = std::function<void(const Match&)>;

/// The match as it stood at a tick, without pilots. Null if it was cancelled. Throws a Refusal that says why
/// it cannot be reached: the replay is a clip or is damaged, or the rules have changed, and at which tick.
std::unique_ptr<Match> rerun(const Replay& replay, Tick until, const OnProgress& progress = neverCancel,
                             const MatchWatcher& watcher = {});

/// The same, with the Input submitted by which a person takes the seat, and its snake as it is. From then on
/// the match sets no record. Also refuses a tick at which the match is over or the seat does not exist.
std::unique_ptr<Match> takeOver(const Replay& replay, Tick at, int seat,
                                const OnProgress& progress = neverCancel, const MatchWatcher& watcher = {});

} // namespace coil
