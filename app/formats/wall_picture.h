#pragma once

#include "core/level/level.h"

namespace coil {

/// A plane with a cell for each pixel of a PNG picture, as it looks on white paper: dark is wall. Throws
/// Refusal.
Level readWallPicture(std::string_view bytes, const std::string& file);

} // namespace coil
