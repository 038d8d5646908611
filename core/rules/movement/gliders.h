#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Snakes that move block by block, and what kills them.
extern const RuleSpec kGliders;

} // namespace coil::rules
