#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// The people of the town: where they come from, how they walk, and what kills them.
extern const RuleSpec kVillagers;

} // namespace coil::rules
