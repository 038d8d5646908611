#pragma once

#include "app/formats/bitmap.h"
#include "app/storage/output_file.h"

namespace coil::cli {

/// The side of a cell in a picture or a film.
int cellPixelsFor(const Surface& surface);
/// One colour for each cell as the surface's map, enlarged by a whole number to about a thousand pixels. The
/// empty parts of a net are transparent black.
Bitmap bitmapOf(const Surface& surface, std::span<const Rgb> cells);
/// Writes the file, and commits it. Throws Refusal.
void savePng(OutputFile& file, const Bitmap& picture);

} // namespace coil::cli
