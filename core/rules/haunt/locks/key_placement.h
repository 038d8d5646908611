#pragma once

#include "core/level/level.h"
#include "core/match/random.h"

namespace coil::rules {

/// Gives a level without an exit one, far from the start, and three keys unless it has keys or doors.
/// Throws Refusal when there is no room, or no way out.
void placeKeysAndExit(Level& level, Random& random);

} // namespace coil::rules
