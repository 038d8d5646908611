#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// The opening, in which a witch calls up the serpents.
extern const RuleSpec kSummoning;

} // namespace coil::rules
