#pragma once

#include "app/formats/bitmap.h"
#include "app/storage/output_file.h"

namespace coil::cli {

/// One colour for each cell as the surface's map, enlarged by a whole number to about a thousand pixels. The
/// empty parts of a net are transparent black.
Bitmap bitmapOf(const Surface& surface, std::span<const Rgb> cells);
/// Writes the file, and commits it. Throws Refusal.
void savePng(OutputFile& file, const Bitmap& picture);

} // namespace coil::cli
