#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Brings power-ups on a timer, up to a limit.
extern const RuleSpec kPowerUps;

} // namespace coil::rules
