#pragma once

#include "app/game/live_match.h"

// How people are spared waiting.

namespace coil {

/// How many times as fast a match is to run. Once every person is out of a round, the bots hurry to finish
/// it.
inline int hasteOf(const LiveMatch& match) {
    constexpr int kHaste = 4;
    const World& world = match.world();
    const std::vector<int> seats = match.people();
    const bool areOut =
        !seats.empty() && std::ranges::none_of(seats, [&world](int seat) { return world.snakeOf(seat); });
    const bool hasRounds = world.scene().stage()[Field::Wins] > 0;
    return areOut && hasRounds && !world.isFrozen() ? kHaste : 1;
}

/// The match is lost, and the next is to start without a pause.
inline bool restartsAtOnce(const World& world) {
    return world.outcome() == Outcome::Lost && world.scene().stage()[Field::RestartsAtOnce] != 0;
}

} // namespace coil
