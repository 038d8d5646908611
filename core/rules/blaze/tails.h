#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Tails that break off, lie for a while, and can be taken back.
extern const RuleSpec kTails;

/// Whether any node of a trail is within reach of a place. It looks at each in turn.
bool comesWithin(const Surface& surface, const Trail& trail, Place place, int reach);

} // namespace coil::rules
