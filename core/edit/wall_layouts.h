#pragma once

#include "core/level/level.h"
#include "core/match/random.h"

// Each draws walls on an empty surface, and leaves all the floor joined. `passage` is the least width of a
// way through, in cells.

namespace coil {

/// It has no dead ends, since a snake cannot back out of one.
void drawMaze(Level& level, int passage, Random& random);
void drawRooms(Level& level, int passage, Random& random);
void drawScatter(Level& level, int passage, Random& random);

} // namespace coil
