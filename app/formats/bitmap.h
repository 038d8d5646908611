#pragma once

#include "core/look/palette.h"

#include <QSize>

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
/// Not valid unless the bytes begin as a PNG file does.
QSize sizeOfPng(std::string_view bytes);
/// `file` names the bytes in messages. A picture with a longer side than `maxSide` is refused before it is
/// unpacked. Throws Refusal.
Bitmap decodePng(std::string_view bytes, const std::string& file, int maxSide);

} // namespace coil
