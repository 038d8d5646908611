#pragma once

#include "core/level/level.h"
#include "core/match/random.h"

namespace coil::rules {

/// Draws a school on a level's empty surface: corridors and furnished rooms in up to six wings, a start, a
/// locked door to each further wing with its key in the one before, and an exit in the last.
void buildSchool(Level& level, Random& random);

} // namespace coil::rules
