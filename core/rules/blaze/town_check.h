#pragma once

#include "core/level/level_check.h"

namespace coil::rules {

/// Finds buildings that stand badly, and those that no serpent could destroy.
void checkTown(const Level& level, std::vector<Finding>& findings);

} // namespace coil::rules
