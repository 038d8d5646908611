#pragma once

#include "core/match/rule.h"

namespace coil::rules {

extern const RuleSpec kTimedFood;

// The keys of a level's own kinds of food.
extern const Setting kKindWorth;
extern const Setting kKindLifetime;
extern const Setting kKindLook;

} // namespace coil::rules
