#pragma once

#include "core/level/level.h"
#include "core/match/random.h"

namespace coil::rules {

/// Draws a start and some rocks on an empty surface.
void drawCountryside(Level& level, Random& random);

/// Gives a level without buildings some hamlets, each building with a way right round it. Throws Refusal if
/// there is no room for any.
void placeBuildings(Level& level, Random& random);

} // namespace coil::rules
