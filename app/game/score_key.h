#pragma once

#include "app/game/match_options.h"
#include "core/scene/scene.h"

namespace coil {

/// Names the table that a match's scores belong in: sixteen hexadecimal digits. It covers the map, the rules,
/// their settings and the opponents, but not the level's name, anything cosmetic, or the seed. The level
/// is as it was opened, so that all that seeds may generate for it shares one table. A slower game speed
/// puts its per cent in front. Throws Refusal.
std::string scoreKey(const Level& level, const MatchOptions& options, std::vector<Control> seats);

/// What an effect adds to a table, if anything: points, or where time ranks, minus the ticks taken.
std::optional<int> pointsOf(const change::Effect& effect, const Entity& stage);

} // namespace coil
