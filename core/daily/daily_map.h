#pragma once

#include "core/level/level.h"
#include "core/match/random.h"

namespace coil {

/// Draws a few motifs on an empty surface with even sides: one in the middle, one round it and one near the
/// rim, at least `passage` cells apart. The map looks the same after half a turn, and so do a cube's opposite
/// faces.
void drawMotifs(Level& level, int passage, Random& random);

} // namespace coil
