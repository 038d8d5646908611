#pragma once

#include "core/level/level_file.h"

// Changes a level by names that people typed, looking them up in the rule book. Level files and match
// options both come through here. An unknown name or a value out of range throws Refusal.

namespace coil {

struct Mode;

const Mode& modeNamed(std::string_view name);

/// Another mode than the level's own drops its settings, extra rules and kinds of food.
void changeMode(Level& level, const Mode& mode);
void changeSetting(Level& level, std::string_view name, std::string_view value);
/// Replaces the map by the one that the level's mode makes for a surface. The snake modes leave it empty.
void generateMap(Level& level, Surface surface);

Level levelFrom(const LevelFile& file);

} // namespace coil
