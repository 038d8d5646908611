#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// What villagers throw: the wind-up, the flight, and what it hits.
extern const RuleSpec kIce;

} // namespace coil::rules
