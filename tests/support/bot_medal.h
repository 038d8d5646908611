#pragma once

#include "app/game/match_options.h"
#include "core/bots/roster.h"
#include "core/match/medals.h"
#include "core/modes/modes.h"

namespace coil::testing {

/// What a bot earns in the person's seat, against the level's usual opponents, within ten minutes.
inline Medal medalEarnedBy(std::string_view bot, const Level& level, std::uint64_t seed) {
    Match match = startMatch(makeSetup(level, {.seed = seed}, 0));
    Roster roster;
    roster[0].bot = bot;
    const auto bots = roster.seatBots(match);
    while (!match.isOver() && match.scene().tick() < 600 * kTicksPerSecond)
        match.step();
    return medalOf(termsOf(level), match.scene(), standingsOf(match.scene()).front());
}

} // namespace coil::testing
