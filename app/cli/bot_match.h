#pragma once

#include "core/bots/roster.h"
#include "core/match/medals.h"
#include "core/replay/rerun.h"

namespace coil::cli {

/// 200 days, which leaves timers room below the largest Tick.
inline constexpr Tick kLongestMatch = 200 * 86'400 * kTicksPerSecond;

struct BotMatchResult {
    std::uint64_t seed = 0;
    Tick ticks = 0;
    Verdict verdict;
    bool stalled = false; ///< It was stopped because it was getting nowhere.
    std::string hash;
    std::vector<Standing> players;
    std::array<std::int64_t, kMaxSeats> moves{}; ///< By seat.
    std::array<Medal, kMaxSeats> medals{};       ///< By seat.
};

/// Plays a match with a bot in every seat, to its end or for at most `ticks`. Without any limit of time, a
/// match that stalls is stopped, and one that no rule can end throws UsageError.
BotMatchResult playBotMatch(const Setup& setup, const Roster& roster, std::optional<Tick> ticks,
                            const MatchWatcher& watcher = {});

} // namespace coil::cli
