#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Random walls: some from the start, and more as the score rises.
extern const RuleSpec kRisingWalls;

} // namespace coil::rules
