#pragma once

#include "core/edit/unrolled_surface.h"
#include "core/level/level.h"

// The cells that each tool covers. All continue over edges, and may name a cell more than once.

namespace coil {

enum class Fill : std::uint8_t { Outline, Solid };

/// A line under a round brush `size` cells wide; a drag by nothing is one dab. Each of its cells shares a
/// side with the next, so that a wall has no gaps and a passage can be walked.
std::vector<Cell> lineCells(const Surface& surface, Drag drag, int size = 1);
std::vector<Cell> rectangleCells(const Surface& surface, const Area& area, Fill fill);
std::vector<Cell> ellipseCells(const Surface& surface, const Area& area, Fill fill);
/// All that is joined to a cell by its own kind of tile, in runs along rows. Warps join nothing.
std::vector<Cell> bucketCells(const Level& level, Cell cell);

} // namespace coil
