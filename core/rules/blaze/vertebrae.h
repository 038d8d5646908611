#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// The items that lengthen a serpent.
extern const RuleSpec kVertebrae;

} // namespace coil::rules
