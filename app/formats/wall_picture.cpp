#include "app/formats/wall_picture.h"

#include "app/formats/bitmap.h"
#include "core/base/prefix_refusals.h"
#include "core/level/surface_text.h"

namespace coil {
namespace {

constexpr int kMaxPictureSide = 4096;

/// From 0 to 255, on white.
int brightnessOf(Pixel pixel) {
    const int luma =
        (299 * pixel.colour.red + 587 * pixel.colour.green + 114 * pixel.colour.blue) / 1000; // BT.601
    return 255 - (255 - luma) * pixel.alpha / 255;
}

/// The last may be cut off.
int cellsAlong(int pixels, int cellSize) {
    return (pixels + cellSize - 1) / cellSize;
}

} // namespace

Level readWallPicture(std::string_view bytes, const std::string& file, int cellSize, int threshold) {
    const QSize size = sizeOfPng(bytes);
    if (const int side = std::max(size.width(), size.height());
        side <= kMaxPictureSide && side > kMaxFlatSide * cellSize)
        throw Refusal(file + ": the picture is " + std::to_string(size.width()) + 'x' +
                      std::to_string(size.height()) + ", but each side may have at most " +
                      std::to_string(kMaxFlatSide) + " cells; choose a cell size of at least " +
                      std::to_string(cellsAlong(side, kMaxFlatSide)));
    const Bitmap bitmap = decodePng(bytes, file, kMaxPictureSide);
    Level level{.surface = prefixRefusals(file, [&] {
                    return checkedSurface(Shape::Plane, cellsAlong(bitmap.width, cellSize),
                                          cellsAlong(bitmap.height, cellSize));
                })};
    std::vector<int> surplus(level.surface.cellCount()); // of brightness over the threshold
    for (int y = 0; y < bitmap.height; ++y)
        for (int x = 0; x < bitmap.width; ++x)
            surplus[level.surface.cellAt(FaceCell{0, x / cellSize, y / cellSize})] +=
                100 * brightnessOf(bitmap.pixels[y * bitmap.width + x]) - 255 * threshold;
    std::ranges::transform(surplus, std::back_inserter(level.tiles),
                           [](int sum) { return sum < 0 ? Tile::Wall : Tile::Floor; });
    return level;
}

} // namespace coil
