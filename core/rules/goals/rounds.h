#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Alone, play until death or a full board. With several, the last one alive takes the round.
extern const RuleSpec kRounds;

} // namespace coil::rules
