#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// For benchmarks: holds each bot at Setup::parade cells on a closed track. It must run before other rules.
extern const RuleSpec kParade;

} // namespace coil::rules
