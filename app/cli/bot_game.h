#pragma once

#include "core/bots/bots.h"
#include "core/replay/rerun.h"

namespace coil::cli {

/// 200 days, which leaves timers room below the largest Tick.
inline constexpr Tick kLongestGame = 200 * 86'400 * kTicksPerSecond;

struct GameResult {
    struct Player {
        int score = 0;
        int length = 0; ///< Of its last snake.
        std::int64_t moves = 0;
        int deaths = 0;
        int wins = 0; ///< Rounds taken.
    };

    std::uint64_t seed = 0;
    Tick ticks = 0;
    Outcome outcome = Outcome::Running;
    int winner = kNoSeat;
    bool stalled = false; ///< It was stopped because it was getting nowhere.
    std::string hash;
    std::vector<Player> players;
};

/// Plays a match with a bot in every seat, to its end or for at most `ticks`. Without any limit of time, a
/// match that stalls is stopped, and one that no rule can end throws UsageError.
GameResult playBotGame(const Setup& setup, const BotKind& bot, std::optional<Tick> ticks,
                       const MatchWatcher& watcher = {});

} // namespace coil::cli
