#pragma once

#include "core/look/palette.h"

#include <string>

namespace coil {

struct Pixel {
    Rgb colour;
    std::uint8_t alpha = 0;
};

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels; ///< Row by row from the top left, in sRGB.
};

/// The bytes of a PNG file. Throws Refusal.
std::string encodePng(const Bitmap& bitmap);
/// `file` names the bytes in messages. A picture with a longer side than `maxSide` is refused before it is
/// unpacked. Throws Refusal.
Bitmap decodePng(std::string_view bytes, const std::string& file, int maxSide);

} // namespace coil
