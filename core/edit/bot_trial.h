#pragma once

#include "core/bots/bots.h"
#include "core/look/heat_map.h"
#include "core/match/match.h"

#include <chrono>
#include <functional>
#include <stop_token>

// Bots play a level many times, to tell its designer how hard and how fair it is.

namespace coil {

/// The editor begins no match after this long, so that an answer comes within five seconds.
inline constexpr std::chrono::milliseconds kTrialPatience(3500);
inline constexpr int kTimedTrialSeconds = 180;

struct TrialPlan {
    int matches = 100;
    const BotKind* bot = &standardBotKind();
    std::uint64_t seed = 1; ///< Match k uses seed + k.
    /// With the seats and rounds that Play gives the level. Otherwise each start has a bot, and one round
    /// decides, since every round begins alike.
    bool isAsInPlay = false;
    int threads = 1;
    std::optional<std::chrono::milliseconds> patience; ///< No match is begun after this, by the clock.
};

struct TrialMatch {
    std::uint64_t seed = 0;
    int seats = 1;
    bool isCutShort = false; ///< It was still running after an hour, or a quarter of that if it has a goal.
    int winner = kNoSeat;    ///< A lone seat wins by clearing the level.
    Tick ticks = 0;
    // Of the first seat, which in Play is the person's.
    int score = 0;
    std::optional<int> clearedWith; ///< Points, as medals count them.
};

/// Where things happened in one match.
struct TrialTracks {
    std::vector<Cell> deaths; ///< Also of those who have several lives, and are only set back.
    std::vector<Cell> visits; ///< Each cell that a seat's head entered.
};

/// A share that a sample gives, and the range that holds the true one with 95% confidence.
struct Estimate {
    double share = 0;
    double least = 0;
    double most = 1;
};

struct TrialResult {
    std::vector<TrialMatch> matches;
    HeatMap deaths;
    HeatMap traffic;

    explicit TrialResult(const Surface& surface = {}) : deaths(surface), traffic(surface) {}

    void add(const TrialMatch& match, const TrialTracks& tracks);
    int seats() const { return matches.empty() ? 0 : matches.front().seats; }
    int cutShort() const;
    Estimate winRate(int seat) const;
};

/// One seat for each start, or as many as the level asks for if that is more.
int seatsToTry(const Level& level);
/// Whether the matches get a limit of kTimedTrialSeconds, at which the best score wins. That is so where they
/// have no end, and where several play for points, since bots may never die.
bool isTimedByTrial(const Level& level, const TrialPlan& plan);
/// Whether the plan's matches are those of Play, so that they say something about medals.
bool playsAsInPlay(const Level& level, const TrialPlan& plan);

/// Plays one of the plan's matches again. The watcher sees it as it opens, and after each tick. Throws
/// Refusal.
void watchTrialMatch(const Level& level, const TrialPlan& plan, std::uint64_t seed,
                     const std::function<void(const Match&)>& watcher, const std::stop_token& stop = {});

/// Hands each match to `onMatch`, one at a time and in order, on any of the plan's threads. A stop is heeded
/// within a tick. Throws Refusal.
void tryWithBots(const Level& level, const TrialPlan& plan, const std::stop_token& stop,
                 const std::function<void(const TrialMatch&, const TrialTracks&)>& onMatch);
TrialResult tryWithBots(const Level& level, const TrialPlan& plan);

} // namespace coil
