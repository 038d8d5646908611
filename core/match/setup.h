#pragma once

#include "core/level/level.h"
#include "core/scene/vocabulary.h"

namespace coil {

/// Goes up when rules come to play differently, so that older replays can still be run as they were.
/// 1: rivals' searches are cut short from the goal, and have a budget.
/// 2: serpents without a start of their own begin far from the town.
inline constexpr int kRulesRevision = 2;

/// Everything but the Inputs that decides how a match goes.
struct Setup {
    Level level;
    std::uint64_t seed = 0;
    std::vector<Control> seats; ///< One to kMaxSeats.
    int parade = 0;             ///< If positive, bots are held at this length on closed tracks.
    int record = 0;             ///< The score for people to beat.
    int botRecord = 0;          ///< The score for bots to beat, while no person plays.
    int revision = kRulesRevision;
    std::array<int, kMaxSeats> teams{}; ///< By seat.
};

} // namespace coil
