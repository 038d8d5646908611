#pragma once

#include "core/match/rule.h"
#include "core/match/setup.h"

// The rules of special floor. A level does not name them: its tiles switch them on, in any mode. What the
// floor does to a move, as ice does, is up to the rule that moves snakes.

namespace coil::rules {

/// Adds those that the level needs.
void addFloorRules(RuleSet& rules, const Setup& setup);

std::unique_ptr<Rule> makeSpikes();
std::unique_ptr<Rule> makeCrumblingFloor();
std::unique_ptr<Rule> makeStrandedFood(Random random);

} // namespace coil::rules
