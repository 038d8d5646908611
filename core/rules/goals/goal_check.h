#pragma once

#include "core/level/level_check.h"

namespace coil::rules {

/// Why the level's rules can never meet its goal, on any map. Empty if they may.
std::string objectionToGoal(const Level& level);
/// Finds that, a goal for which the map or the limits leave too little, and medals in the wrong order.
void checkGoal(const Level& level, std::vector<Finding>& findings);

} // namespace coil::rules
