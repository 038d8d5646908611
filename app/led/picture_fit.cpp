#include "app/led/picture_fit.h"

namespace coil::led {
namespace {

/// The mean of the pixels under one point of the picture scaled to `size`.
Rgb meanUnder(const Bitmap& picture, MapPoint size, MapPoint point) {
    const int left = point.x * picture.width / size.x;
    const int top = point.y * picture.height / size.y;
    const int right = std::max((point.x + 1) * picture.width / size.x, left + 1);
    const int bottom = std::max((point.y + 1) * picture.height / size.y, top + 1);
    std::array<std::int64_t, 3> sums{};
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            const Pixel pixel = picture.pixels[y * picture.width + x];
            const Rgb light = pixel.colour.dimmed(pixel.alpha);
            sums = {sums[0] + light.red, sums[1] + light.green, sums[2] + light.blue};
        }
    }
    const auto mean = [&](int colour) {
        return static_cast<std::uint8_t>(sums[colour] / ((right - left) * (bottom - top)));
    };
    return {mean(0), mean(1), mean(2)};
}

} // namespace

bool isNet(const Bitmap& picture) {
    return 3 * picture.width == 4 * picture.height;
}

std::vector<Rgb> fitPicture(const Surface& rig, const Bitmap& picture) {
    std::vector<Rgb> pixels(rig.cellCount());
    if (rig.faceCount() > 1 && isNet(picture)) {
        for (Cell cell = 0; cell < rig.cellCount(); ++cell)
            pixels[cell] = meanUnder(picture, {rig.mapWidth(), rig.mapHeight()}, rig.mapPoint(cell));
        return pixels;
    }
    const MapPoint size{std::clamp(rig.faceHeight() * picture.width / picture.height, 1, rig.faceWidth()),
                        std::clamp(rig.faceWidth() * picture.height / picture.width, 1, rig.faceHeight())};
    const MapPoint margin{(rig.faceWidth() - size.x) / 2, (rig.faceHeight() - size.y) / 2};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Rgb colour = meanUnder(picture, size, {x, y});
            for (int face = 0; face < rig.faceCount(); ++face)
                pixels[rig.cellAt(FaceCell{face, margin.x + x, margin.y + y})] = colour;
        }
    }
    return pixels;
}

} // namespace coil::led
