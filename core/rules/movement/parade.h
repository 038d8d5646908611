#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// For benchmarks: puts a rule before the others that holds each bot at Setup::parade nodes on a closed
/// track. So that the load stays the same, nothing harms those snakes or the props that the match opens with.
void addParade(std::vector<const RuleSpec*>& rules, SettingValues& settings);

} // namespace coil::rules
