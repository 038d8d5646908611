#include "app/formats/wall_picture.h"

#include "app/formats/bitmap.h"
#include "core/base/prefix_refusals.h"
#include "core/level/surface_text.h"

namespace coil {
namespace {

Tile tileOf(Pixel pixel) {
    const int luma =
        (299 * pixel.colour.red + 587 * pixel.colour.green + 114 * pixel.colour.blue) / 1000; // BT.601
    const int darkness = (255 - luma) * pixel.alpha / 255;
    return darkness > 255 / 2 ? Tile::Wall : Tile::Floor;
}

} // namespace

Level readWallPicture(std::string_view bytes, const std::string& file) {
    const Bitmap bitmap = decodePng(bytes, file, kMaxFlatSide);
    Level level{.surface = prefixRefusals(
                    file, [&] { return checkedSurface(Shape::Plane, bitmap.width, bitmap.height); })};
    std::ranges::transform(bitmap.pixels, std::back_inserter(level.tiles), tileOf);
    return level;
}

} // namespace coil
