#pragma once

#include "core/bots/bots.h"
#include "core/level/level.h"
#include "core/scene/time.h"

#include <functional>
#include <stop_token>

namespace coil {

struct TrialPlan {
    int matches = 100;
    const BotKind* bot = &standardBotKind();
    std::uint64_t seed = 1; ///< Match k uses seed + k.
    Tick longest = 180 * kTicksPerSecond;
};

struct TrialResult {
    int matches = 0;    ///< Played so far.
    int unfinished = 0; ///< Stopped at the plan's limit of time.
    /// By seat, which is by start. Of several bots, the leader wins a match that names no winner.
    std::vector<int> wins;
    std::map<Cell, int> deaths; ///< Lives lost, wherever any were.
};

/// Plays a level with a bot on each start, on the calling thread. Tells `onMatch` the sums after each match.
/// A stop is heeded within a tick, and the whole matches so far are returned. Throws Refusal.
TrialResult tryWithBots(const Level& level, const TrialPlan& plan, const std::stop_token& stop = {},
                        const std::function<void(const TrialResult&)>& onMatch = {});

} // namespace coil
