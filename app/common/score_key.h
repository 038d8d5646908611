#pragma once

#include "core/bots/bots.h"
#include "core/match/setup.h"

namespace coil {

/// Names the table that a match's scores belong in: sixteen hexadecimal digits. It covers the map, the rules,
/// their settings and the opponents, but not the level's name, the form of its file, or the seed.
std::string scoreKey(const Setup& setup, const BotKind& bot);

} // namespace coil
