#pragma once

#include "core/match/world.h"

namespace coil::rules {

/// Each seat is a girl, who walks from cell to cell and stands still when she is not steered.
extern const RuleSpec kGirls;

/// The seat's own start, or the first if the level has too few.
Pose startOf(const Level& level, int seat);

} // namespace coil::rules
