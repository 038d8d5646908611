#pragma once

#include "core/level/level.h"

namespace coil {

/// Every match of a daily level has this seed, with which a bot has cleared it.
inline constexpr std::uint64_t kDailySeed = 1;

/// A complete level without a name, which follows from the number of the day alone. Drafts are played by the
/// standard bot until it clears one, and its time sets the medals. That takes some milliseconds.
Level dailyLevel(std::int64_t day);

} // namespace coil
