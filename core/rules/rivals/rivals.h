#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Snakes without a seat, which the players' meals bring in.
extern const RuleSpec kRivals;

} // namespace coil::rules
