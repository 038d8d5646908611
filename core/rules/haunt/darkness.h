#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Puts the stage in the dark, and keeps the map of what has been lit.
extern const RuleSpec kDarkness;

} // namespace coil::rules
