#pragma once

#include "core/level/level_check.h"

#include <optional>

namespace coil::rules {

/// Finds food places in a level without food, and those that no start reaches or that lie in a dead end.
void checkFoodPlaces(const Level& level, std::vector<Finding>& findings);

/// How many meals a level holds in all. Empty if food keeps coming.
std::optional<int> mealsIn(const Level& level);

} // namespace coil::rules
