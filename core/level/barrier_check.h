#pragma once

#include "core/level/level_check.h"

namespace coil {

/// Warns of doors or gates that close nothing: of each row of them that has floor on one side only, or that
/// can be walked round close by. One that bars a shortcut does close something. `what` names them.
void checkBarriers(const Level& level, std::span<const Cell> barriers, const std::string& what,
                   std::vector<Finding>& findings);

} // namespace coil
