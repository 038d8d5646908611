#pragma once

#include "core/frame/palette.h"

#include <string>

namespace coil::cli {

/// Writes one colour for each cell as a PNG of the surface's map, enlarged by a whole number to about a
/// thousand pixels. The empty parts of a net are transparent. The file appears whole or not at all. Throws
/// Refusal.
void savePicture(const std::string& path, const Surface& surface, std::span<const Rgb> cells);

} // namespace coil::cli
