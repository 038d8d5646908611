#pragma once

#include "core/match/rule.h"

namespace coil::rules {

extern const RuleSpec kTimedFood;

/// A level's own kind of food, and the settings that decide scores.
extern const ThingSpec kFoodKind;
extern const Setting kKindWorth;
extern const Setting kKindLifetime;

} // namespace coil::rules
