#pragma once

#include "app/formats/bitmap.h"

namespace coil::cli {

/// The side of a cell in a picture or a film.
int cellPixelsFor(const Surface& surface);
/// One colour for each cell as the surface's map, enlarged by a whole number to about a thousand pixels. The
/// empty parts of a net are transparent black. Throws Refusal.
void savePng(const std::string& path, const Surface& surface, std::span<const Rgb> cells);

} // namespace coil::cli
