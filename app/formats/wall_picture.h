#pragma once

#include "core/level/level.h"

namespace coil {

/// A plane with a cell for each square of `cellSize` pixels of a PNG picture. It is a wall if, on white
/// paper, it is less bright on average than `threshold` percent. Throws Refusal.
Level readWallPicture(std::string_view bytes, const std::string& file, int cellSize, int threshold);

} // namespace coil
