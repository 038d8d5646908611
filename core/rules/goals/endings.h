#pragma once

#include "core/match/world.h"

#include <utility>

namespace coil::rules {

/// From the end of a round to the next.
inline constexpr Tick kIntermission = ticksIn(1500);

/// The sum of `merit(seat)` over each side, at the side's number.
template <class Merit>
std::array<int, kMaxSeats> meritsBySide(const World& world, Merit merit) {
    std::array<int, kMaxSeats> sums{};
    for (int seat = 0; seat < world.seatCount(); ++seat)
        sums[world.sideOf(seat)] += merit(seat);
    return sums;
}

/// The best seat of the one side whose `merit(seat)` adds up to more than 0 and than any other's, or kNoSeat.
template <class Merit>
int soleBest(const World& world, Merit merit) {
    const std::array sums = meritsBySide(world, merit);
    const int most = std::ranges::max(sums);
    if (most <= 0 || std::ranges::count(sums, most) > 1)
        return kNoSeat;
    int best = kNoSeat;
    for (int seat = 0; seat < world.seatCount(); ++seat)
        if (sums[world.sideOf(seat)] == most && (best == kNoSeat || merit(seat) > merit(best)))
            best = seat;
    return best;
}

inline int sidesAlive(const World& world) {
    const std::array living = meritsBySide(world, [&world](int seat) { return world.snakeOf(seat) ? 1 : 0; });
    return kMaxSeats - static_cast<int>(std::ranges::count(living, 0));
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
