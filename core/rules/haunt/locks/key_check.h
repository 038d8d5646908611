#pragma once

#include "core/level/level_check.h"

namespace coil::rules {

/// Looks for an order in which every key can be taken and an exit reached, from the first start and through
/// any one-way warps. Without one, it names the keys and doors at fault.
void checkKeys(const Level& level, std::vector<Finding>& findings);

/// That, and warnings of a missing exit and of doors that close nothing.
void checkLocks(const Level& level, std::vector<Finding>& findings);

} // namespace coil::rules
