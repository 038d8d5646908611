#pragma once

#include "core/match/world.h"

#include <utility>

namespace coil::rules {

/// The one seat whose `merit(seat)` is positive and above all others, or kNoSeat.
template <class Merit>
int soleBest(const World& world, Merit merit) {
    int best = kNoSeat;
    int bestMerit = 0;
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        if (const int value = merit(seat); value >= bestMerit) {
            best = value > bestMerit ? seat : kNoSeat;
            bestMerit = value;
        }
    }
    return best;
}

/// Whether a match can go on with the seats that `isAlive(seat)`. People are not kept waiting for bots to
/// die.
template <class IsAlive>
bool isAnyoneLeft(const World& world, IsAlive isAlive) {
    bool isAttended = false;
    bool botLives = false;
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        const bool isPerson = world.controlOf(seat) != Control::Bot;
        if (isPerson && isAlive(seat))
            return true;
        isAttended |= isPerson;
        botLives |= isAlive(seat);
    }
    return botLives && !isAttended;
}
inline bool isAnyoneLeft(const World& world) {
    return isAnyoneLeft(world, [&world](int seat) { return world.snakeOf(seat) != nullptr; });
}

/// The best score wins, and a tie draws.
inline void finishByScore(World& world, Reason reason) {
    const int winner = soleBest(world, [&world](int seat) { return world.scoreOf(seat); });
    world.finish(winner == kNoSeat ? Outcome::Drawn : Outcome::Won, reason, winner);
}

/// Offers each seat's score to the people's table, unless another rule has done so.
inline void cueResults(World& world) {
    for (int seat = 0; seat < world.seatCount(); ++seat)
        if (!std::exchange(world.seat(seat).isScored, true))
            world.cue(Cue::Result, seat, world.scoreOf(seat));
}

} // namespace coil::rules
