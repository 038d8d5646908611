#pragma once

#include "core/level/level.h"

// Writes a finite CSV map with an embedded tileset, from which importMap() reads back the same level.

namespace coil::tiled {

std::string tmxOf(const Level& level);
std::string tmjOf(const Level& level);

} // namespace coil::tiled
