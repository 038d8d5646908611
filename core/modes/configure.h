#pragma once

#include "core/level/level_check.h"
#include "core/level/level_file.h"

// Changes a level by names that people typed, looking them up in the rule book. Level files and match
// options both come through here. An unknown name or a value out of range throws Refusal.

namespace coil {

struct Mode;

const Mode& modeNamed(std::string_view name);

/// Another mode than the level's own drops its settings and extra rules, and the things it has no rule for.
void changeMode(Level& level, const Mode& mode);
/// Removes the things whose rule the level does not run.
void dropIdleThings(Level& level);
void switchOnRule(Level& level, std::string_view name);
void changeSetting(Level& level, std::string_view name, std::string_view value);
/// Replaces the map by an empty surface, which completeLevel() will draw on.
void clearMap(Level& level, Surface surface);
/// Makes a level ready to play: generates its map unless one is drawn, and adds the things that its rules
/// lack. A complete level stays as it is.
void completeLevel(Level& level, std::uint64_t seed);
/// All that is wrong with a drawn map, for any rule, with the errors first.
std::vector<Finding> checkLevel(const Level& level);

/// The settings of all the level's rules, each once.
std::vector<const Setting*> declaredSettings(const Level& level);

Level levelFrom(const LevelFile& file);
/// `file` names the text in messages.
Level readLevel(std::string_view text, const std::string& file);
/// What readLevel() reads back, with its food in reading order.
std::string writeLevel(const Level& level);

} // namespace coil
