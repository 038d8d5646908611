#pragma once

#include "core/level/level.h"

// Edits of a level's name, mode and rules. To give a setting a value, see changeSetting() in
// core/modes/configure.h. All throw Refusal, and then have changed nothing.

namespace coil {

void rename(Level& level, std::string_view name);
void setAuthor(Level& level, std::string_view author);
void setDescription(Level& level, std::string_view description);
/// The mode's value holds again.
void resetSetting(Level& level, std::string_view name);

/// What a change of rules did besides, a line each: "added 3 × key", "dropped the setting speed".
using Consequences = std::vector<std::string>;

/// Drops what the new mode has no use for, and adds from the seed what it lacks.
Consequences switchMode(Level& level, std::string_view mode, std::uint64_t seed);
/// Switches an extra rule on or off, with the same care.
Consequences switchRule(Level& level, std::string_view rule, bool isOn, std::uint64_t seed);

} // namespace coil
