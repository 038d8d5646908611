#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// People take over bots' seats, and leave them again, while the match runs.
extern const RuleSpec kDropIn;

} // namespace coil::rules
