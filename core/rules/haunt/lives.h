#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// A girl who is caught comes back at the last door opened, while she has lives.
extern const RuleSpec kLives;

} // namespace coil::rules
