#include "app/cli/cell_bitmap.h"

#include "app/storage/write_file.h"

#include <algorithm>

namespace coil::cli {
namespace {

constexpr int kLongerSide = 1024; // pixels
constexpr int kLargestCell = 48;  // pixels

} // namespace

int cellPixelsFor(const Surface& surface) {
    return std::clamp(kLongerSide / std::max(surface.mapWidth(), surface.mapHeight()), 1, kLargestCell);
}

void savePng(const std::string& path, const Surface& surface, std::span<const Rgb> cells) {
    const int scale = cellPixelsFor(surface);
    Bitmap bitmap{surface.mapWidth() * scale, surface.mapHeight() * scale};
    bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
    for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
        const MapPoint at = surface.mapPoint(cell);
        for (int y = at.y * scale; y < (at.y + 1) * scale; ++y)
            std::fill_n(&bitmap.pixels[y * bitmap.width + at.x * scale], scale, Pixel{cells[cell], 255});
    }
    writeFile(path, encodePng(bitmap), FileKind::Png);
}

} // namespace coil::cli
