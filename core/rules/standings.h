#pragma once

#include "core/match/world.h"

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

} // namespace coil::rules
