#pragma once

#include "core/look/palette.h"

#include <cmath>

// How colours look to people with and without colour blindness, and how far apart they then are.

namespace coil::testing {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

struct Vision {
    const char* name;
    Matrix ofLinearRgb;
};

// clang-format off
/// From Machado, Oliveira and Fernandes (2009), at full severity.
inline constexpr std::array<Vision, 4> kVisions{{
    {"usual vision", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia", {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia", {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia", {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}}}};

// The two steps of Björn Ottosson's Oklab.
inline constexpr Matrix kToCones{{{0.4122214708, 0.5363325363, 0.0514459929},
                                  {0.2119034982, 0.6806995451, 0.1073969566},
                                  {0.0883024619, 0.2817188376, 0.6299787005}}};
inline constexpr Matrix kToOklab{{{0.2104542553, 0.7936177850, -0.0040720468},
                                  {1.9779984951, -2.4285922050, 0.4505937099},
                                  {0.0259040371, 0.7827717662, -0.8086757660}}};
// clang-format on

inline Triple times(const Matrix& matrix, const Triple& vector) {
    Triple product{};
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            product[row] += matrix[row][column] * vector[column];
    return product;
}

inline Triple linearOf(Rgb colour) {
    const auto linear = [](double level) {
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return {linear(colour.red / 255.0), linear(colour.green / 255.0), linear(colour.blue / 255.0)};
}

/// Lightness first, from 0 for black to 100 for white.
inline Triple oklabOf(Rgb colour, const Vision& vision) {
    Triple seen = times(vision.ofLinearRgb, linearOf(colour));
    for (double& level : seen)
        level = std::clamp(level, 0.0, 1.0);
    Triple cones = times(kToCones, seen);
    for (double& cone : cones)
        cone = 100 * std::cbrt(cone);
    return times(kToOklab, cones);
}

/// In Oklab, for the vision to which they are most alike. Black and white are 100 apart.
inline double leastDistance(Rgb one, Rgb other) {
    double least = INFINITY;
    for (const Vision& vision : kVisions) {
        const Triple from = oklabOf(one, vision);
        const Triple to = oklabOf(other, vision);
        least = std::min(least, std::hypot(from[0] - to[0], from[1] - to[1], from[2] - to[2]));
    }
    return least;
}

/// As WCAG defines it: from 1 to 21.
inline double contrastRatio(Rgb one, Rgb other) {
    const auto luminance = [](Rgb colour) {
        const auto [red, green, blue] = linearOf(colour);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
}

} // namespace coil::testing
