#pragma once

#include "core/match/rule.h"

namespace coil::rules {

extern const RuleSpec kPortals;
extern const Setting kPortalPairs;

} // namespace coil::rules
