#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Monsters that hunt the seats' heads by sight, and kill at a touch.
extern const RuleSpec kMonsters;

extern const Setting kMonsterCount;
inline constexpr int kAutoMonsters = -1;

} // namespace coil::rules
