#pragma once

#include "hardware/rig/presets.h"

#include <cstring>

namespace coil::led {

/// No two of its pixels are alike, and none is black.
inline std::vector<Rgb> distinctPixels(const Surface& surface) {
    std::vector<Rgb> pixels;
    for (unsigned cell = 1; std::ssize(pixels) < surface.cellCount(); ++cell) {
        const unsigned code = cell * 0x9e3779; // odd, so that no code repeats
        pixels.push_back({static_cast<std::uint8_t>(code >> 16), static_cast<std::uint8_t>(code >> 8),
                          static_cast<std::uint8_t>(code)});
    }
    return pixels;
}

inline std::vector<std::uint8_t> bytesOf(std::span<const Rgb> pixels) {
    std::vector<std::uint8_t> bytes(pixels.size_bytes());
    std::memcpy(bytes.data(), pixels.data(), bytes.size());
    return bytes;
}

/// A cube that is sent a picture's own bytes.
inline Rig plainCube(const std::string& destination, int side = 64) {
    return {.panels = tiledPanels({.width = side, .height = side}, 6),
            .destination = destination,
            .brightness = 100,
            .gamma = 1,
            .fps = kMaxFps};
}

} // namespace coil::led
