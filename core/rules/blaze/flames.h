#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// A serpent's lives, which ice on its head puts out.
extern const RuleSpec kFlames;

} // namespace coil::rules
