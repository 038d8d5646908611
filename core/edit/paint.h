#pragma once

#include "core/edit/symmetry.h"
#include "core/level/level.h"

namespace coil {

/// What cannot be walked on removes the pieces there. Other tiles leave plain floor under them.
void paint(Level& level, std::span<const Cell> cells, Tile tile);
/// Each symmetric copy gets its own image of the arrow. Where copies overlap, the original wins.
void paintOneWay(Level& level, std::span<const Cell> cells, Heading arrow, Symmetry symmetry);
/// Leaves bare floor.
void erase(Level& level, std::span<const Cell> cells);

} // namespace coil
