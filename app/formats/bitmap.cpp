#include "app/formats/bitmap.h"

#include "core/base/refusal.h"

#include <QScopeGuard>

#include <png.h>

#include <utility>

namespace coil {

static_assert(sizeof(Pixel) == PNG_IMAGE_PIXEL_SIZE(PNG_FORMAT_RGBA));

std::string encodePng(const Bitmap& bitmap) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(bitmap.width),
                    .height = static_cast<png_uint_32>(bitmap.height),
                    .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.pixels.data(), 0, nullptr))
        throw Refusal(std::string("the picture could not be encoded: ") + image.message);
    bytes.resize(size);
    return bytes;
}

Bitmap decodePng(std::string_view bytes, const std::string& file, int maxSide) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const auto release = qScopeGuard([&image] { png_image_free(&image); });
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw Refusal(file + ": this is not a readable PNG picture: " + image.message);
    };
    require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    if (std::cmp_greater(std::max(image.width, image.height), maxSide))
        throw Refusal(file + ": the picture is " + std::to_string(image.width) + 'x' +
                      std::to_string(image.height) + ", but each side may have at most " +
                      std::to_string(maxSide) + " pixels");

    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as paint programs mean it, though libpng would assume linear
    Bitmap bitmap{static_cast<int>(image.width), static_cast<int>(image.height),
                  std::vector<Pixel>(std::size_t{image.width} * image.height)};
    require(png_image_finish_read(&image, nullptr, bitmap.pixels.data(), 0, nullptr));
    return bitmap;
}

} // namespace coil
