#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Keys, the doors that they open, and the exit that needs them all.
extern const RuleSpec kKeys;

} // namespace coil::rules
