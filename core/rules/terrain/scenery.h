#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Chooses the art that views draw the match in.
extern const RuleSpec kScenery;

std::string_view nameOf(Theme theme);

} // namespace coil::rules
