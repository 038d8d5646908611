#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Snakes that move cell by cell, and what kills them.
extern const RuleSpec kSnakes;

extern const Setting kSolidTail;

} // namespace coil::rules
