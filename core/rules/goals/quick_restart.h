#pragma once

#include "core/match/rule.h"

namespace coil::rules {

extern const RuleSpec kQuickRestart;

} // namespace coil::rules
