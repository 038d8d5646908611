#pragma once

#include "core/bots/bots.h"
#include "tests/support/drawn.h"

namespace coil::testing {

/// Seats bots of the named kinds in a match, for as long as it lives.
class Bots {
public:
    Bots(Match& match, const std::vector<std::string_view>& kinds) {
        for (int seat = 0; seat < std::ssize(kinds); ++seat)
            match.setPilot(
                seat, m_pilots.emplace_back(makeBot(*findBotKind(kinds[seat]), match.world(), seat)).get());
    }

private:
    std::vector<std::unique_ptr<Pilot>> m_pilots;
};

struct DuelRecord {
    int won = 0;
    int unfinished = 0; ///< After two hours of game time.
    std::int64_t ticks = 0;
};

/// Plays each seed twice, with the seats swapped.
inline DuelRecord playDuels(const Level& level, std::string_view challenger, std::string_view holder,
                            int duels) {
    DuelRecord record;
    for (int duel = 0; duel < duels; ++duel) {
        const int seat = duel % 2;
        Match match = startMatch(setupOf(level, 2, Control::Bot, duel / 2));
        const Bots bots(match, {seat == 0 ? challenger : holder, seat == 0 ? holder : challenger});
        while (!match.isOver() && match.scene().tick() < 2 * 3600 * kTicksPerSecond)
            match.step();
        record.won += match.scene().stage().seat() == seat;
        record.unfinished += !match.isOver();
        record.ticks += match.scene().tick();
    }
    return record;
}

} // namespace coil::testing
