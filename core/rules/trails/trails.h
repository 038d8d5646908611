#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Moves heads that leave lasting trails. A body's Power changes its pace, its width or how it turns.
extern const RuleSpec kTrails;

} // namespace coil::rules
