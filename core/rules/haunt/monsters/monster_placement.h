#pragma once

#include "core/level/level_check.h"
#include "core/match/random.h"

// Where monsters start and walk.

namespace coil::rules {

/// Adds the monsters that the `monsters` setting asks for, clear of starts and doors where there is room, and
/// gives waypoints to each wanderer that has none.
void placeMonsters(Level& level, Random& random);

/// Finds unknown kinds, monsters on a start or a door, and waypoints that are out of reach with all doors
/// open. Warns of a monster that sees a start, and of a patrol without waypoints.
void checkMonsters(const Level& level, std::vector<Finding>& findings);

} // namespace coil::rules
