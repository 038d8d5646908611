#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Nobody comes back, and the match ends with the last player.
extern const RuleSpec kOneLife;

} // namespace coil::rules
