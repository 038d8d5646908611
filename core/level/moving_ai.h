#pragma once

#include "core/level/level_file.h"

namespace coil {

/// Reads a `.map` file of the Moving AI pathfinding benchmarks as a level in kStandardMode on a plane, with
/// one start near the middle of its largest floor. `file` names the level, and the text in messages. Throws
/// Refusal.
LevelFile parseMovingAiMap(std::string_view text, const std::string& file);

} // namespace coil
