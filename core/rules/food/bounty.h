#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// A snake that is run into gains a share of the victim's length.
extern const RuleSpec kBounty;

} // namespace coil::rules
