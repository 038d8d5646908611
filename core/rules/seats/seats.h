#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Who sits where: how many seats are filled, handing a snake to a bot, and the pulse button.
extern const RuleSpec kSeats;

extern const Setting kSeatCount;

} // namespace coil::rules
