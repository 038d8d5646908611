#pragma once

#include "core/level/level.h"

namespace coil {

/// Anything but floor also removes the pieces that cannot stand on it.
void paint(Level& level, std::span<const Cell> cells, Tile tile);
/// Leaves bare floor.
void erase(Level& level, std::span<const Cell> cells);

} // namespace coil
