#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Meals and kills make a snake faster.
extern const RuleSpec kSpeedUp;

} // namespace coil::rules
