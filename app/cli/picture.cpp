#include "app/cli/picture.h"

#include "core/level/refusal.h"

#include <QFile>
#include <QSaveFile>

#include <png.h>

#include <algorithm>

namespace coil::cli {
namespace {

constexpr int kLongerSide = 1024; // pixels
constexpr int kLargestCell = 48;  // pixels

struct Pixel {
    Rgb colour;
    std::uint8_t alpha = 0;
};
static_assert(sizeof(Pixel) == 4);

QByteArray encode(const Surface& surface, std::span<const Rgb> cells) {
    const int scale =
        std::clamp(kLongerSide / std::max(surface.mapWidth(), surface.mapHeight()), 1, kLargestCell);
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(surface.mapWidth() * scale),
                    .height = static_cast<png_uint_32>(surface.mapHeight() * scale),
                    .format = PNG_FORMAT_RGBA};
    std::vector<Pixel> pixels(std::size_t{image.width} * image.height);
    for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
        const MapPoint at = surface.mapPoint(cell);
        for (int y = at.y * scale; y < (at.y + 1) * scale; ++y)
            std::fill_n(&pixels[y * image.width + at.x * scale], scale, Pixel{cells[cell], 255});
    }

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr))
        throw Refusal(std::string("the picture could not be encoded: ") + image.message);
    return bytes.first(static_cast<qsizetype>(size));
}

} // namespace

void savePicture(const std::string& path, const Surface& surface, std::span<const Rgb> cells) {
    QSaveFile file(QFile::decodeName(path.c_str()));
    if (!file.open(QIODevice::WriteOnly) || file.write(encode(surface, cells)) < 0 || !file.commit())
        throw Refusal(path + ": " + file.errorString().toStdString());
}

} // namespace coil::cli
