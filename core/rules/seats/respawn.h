#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// A dead snake comes back somewhere safe.
extern const RuleSpec kRespawn;

} // namespace coil::rules
