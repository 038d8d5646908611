#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Keeps a number of foods on the board.
extern const RuleSpec kFood;

} // namespace coil::rules
