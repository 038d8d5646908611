#pragma once

#include "core/match/rule.h"

namespace coil::rules {

extern const RuleSpec kLengthScore;

} // namespace coil::rules
