#pragma once

#include "core/edit/bot_trial.h"

namespace coil {

/// Values for the settings `silver` and `gold`, in whole seconds or points.
struct MedalAdvice {
    int silver = 0; ///< 0 if no room is left for it between bronze and gold.
    int gold = 0;
    std::uint64_t goldSeed = 0; ///< Of the best match, which has earned this gold.

    bool operator==(const MedalAdvice&) const = default;
};

/// Gold asks for a little less than the median of the bots' clears, since a bot never tires: 10% more time,
/// or three quarters of the score. Silver allows 50% more time, or half of gold's score. The matches must be
/// as in Play. Empty if the first seat never cleared the level, or scored too little to tell medals apart.
std::optional<MedalAdvice> adviseMedals(const Level& level, std::span<const TrialMatch> matches);
void setMedals(Level& level, const MedalAdvice& advice);

} // namespace coil
