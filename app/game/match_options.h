#pragma once

#include "core/bots/bots.h"
#include "core/bots/roster.h"
#include "core/match/setup.h"

#include <QDate>

#include <optional>

namespace coil {

inline constexpr std::uint64_t kStandardSeed = 1;

/// What may be asked of a match beyond its level, wherever one is started.
struct MatchOptions {
    std::optional<std::string> mode;
    std::optional<Surface> surface;
    std::optional<int> bots;
    const BotKind* bot = &standardBotKind();
    std::optional<std::uint64_t> seed; ///< Without one, kStandardSeed.
    std::vector<std::string> settings; ///< Each KEY=VALUE. Later ones win.
    int parade = 0;
    std::vector<const BotKind*> firstBots; ///< The kinds of the first bots, if they differ from `bot`.
    std::vector<std::string> twists;       ///< In any order.
    std::optional<QDate> date;             ///< Of a daily level. MatchRequest::of() heeds it.
    std::optional<int> gameSpeed;          ///< One of kGameSpeeds. Without one, the Game's usual speed.

    /// The level is not played as its designer made it, so the match earns no medal and no progress.
    bool twistsOrResizes() const { return surface || !twists.empty(); }

    const BotKind& kindOfBot(int index) const {
        return index < std::ssize(firstBots) ? *firstBots[index] : *bot;
    }
};

/// The two sides of KEY=VALUE. Throws Refusal.
std::pair<std::string_view, std::string_view> splitAssignment(std::string_view text);

/// With the mode, surface, twists and settings that were asked for, and nothing generated yet. Throws
/// Refusal.
Level adjusted(Level level, const MatchOptions& options);
/// People take the first seats, as far as the bots that were asked for leave room. Throws Refusal.
Setup makeSetup(Level level, const MatchOptions& options, int people);
/// Gives the bots that were asked for the seats after the people's. A person's seat gets the kind `bot`.
Roster withBots(Roster roster, const MatchOptions& options, int people);

} // namespace coil
