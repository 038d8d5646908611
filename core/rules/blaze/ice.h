#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Villagers throw ice. It also keeps all FlyingIce going, whoever threw that.
extern const RuleSpec kIce;

} // namespace coil::rules
