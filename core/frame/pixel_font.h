#pragma once

#include <span>
#include <string>
#include <vector>

namespace coil {

/// Sets lines of letters, digits and `-.:,!?'` in a font of 3×5 pixels, centred and as large as fits.
/// Text that is too wide even at the smallest size scrolls: `progress`, from 0 to 1000, says how far.
/// Returns width × height flags, row by row.
std::vector<bool> textPixels(std::span<const std::string> lines, int width, int height, int progress);
/// How many pixels such text scrolls in all, which is 0 if it fits.
int scrollLength(std::span<const std::string> lines, int width, int height);

} // namespace coil
