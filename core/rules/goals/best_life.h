#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Scores each life by its final length, celebrates records, and ends a timed match.
extern const RuleSpec kBestLife;

} // namespace coil::rules
