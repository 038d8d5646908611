#pragma once

#include "core/match/world.h"

namespace coil::rules {

/// A level's own goal, its limits of time and moves, and its medals. The rules that end a match leave
/// winning to it while the level has a goal.
extern const RuleSpec kGoal;

extern const Setting kGoalKind;
extern const Setting kGoalTarget;
extern const Setting kGoalSeconds;
extern const Setting kGoalMoves;
extern const Setting kSilver;
extern const Setting kGold;
extern const Setting kMedals;

inline Goal goalOf(const SettingValues& settings) {
    return static_cast<Goal>(valueOf(kGoalKind, settings));
}
inline bool hasOwnGoal(const World& world) {
    return world.scene().stage().as<Goal>(Field::GoalKind) != Goal::Mode;
}
/// Whether the level has a goal of its own that no seat has met yet. Its exits stay shut meanwhile.
bool awaitsGoal(const World& world);

/// The same, for a goal that is not met by just staying alive.
inline bool awaitsMeals(const World& world) {
    return awaitsGoal(world) && world.scene().stage().as<Goal>(Field::GoalKind) != Goal::Survive;
}

} // namespace coil::rules
