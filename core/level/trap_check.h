#pragma once

#include "core/level/level_check.h"

namespace coil {

/// For bodies that can neither stop nor turn back. Warns of starts that run into each other, warp into a wall
/// or lead only into a dead end, and of food in a dead end.
void checkTraps(const Level& level, std::vector<Finding>& findings);

/// The last of those, for food that a rule puts on other cells.
void checkDeadEnds(const Level& level, const Terrain& terrain, std::span<const Cell> foods,
                   std::vector<Finding>& findings);

} // namespace coil
