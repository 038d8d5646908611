#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Snakes cross themselves unharmed, and take what lies inside the loops that they close.
extern const RuleSpec kLoopCapture;

} // namespace coil::rules
