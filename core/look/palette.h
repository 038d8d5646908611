#pragma once

#include "core/scene/scene.h"

namespace coil {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// `level` is in 255ths.
    constexpr Rgb dimmed(int level) const {
        return {static_cast<std::uint8_t>(red * level / 255), static_cast<std::uint8_t>(green * level / 255),
                static_cast<std::uint8_t>(blue * level / 255)};
    }
    /// Halfway to white.
    constexpr Rgb lightened() const {
        return {static_cast<std::uint8_t>((red + 255) / 2), static_cast<std::uint8_t>((green + 255) / 2),
                static_cast<std::uint8_t>((blue + 255) / 2)};
    }

    bool operator==(const Rgb&) const = default;
};
static_assert(sizeof(Rgb) == 3);

/// One colour for each seat, then one for bodies without a seat. None is blue, which is kept for food.
inline constexpr std::array<Rgb, kMaxSeats + 1> kBodyColours{{
    {255, 176, 32},  // amber
    {255, 70, 160},  // pink
    {70, 225, 90},   // green
    {245, 240, 225}, // ivory
    {255, 60, 48},   // red
    {205, 95, 245},  // orchid
    {215, 245, 40},  // lime
    {200, 125, 80},  // copper
    {255, 45, 85},
}};

inline constexpr Rgb kIceColour{120, 226, 255};

/// The index of a seat's colour and pattern.
constexpr int liveryOf(int seat) {
    return seat == kNoSeat ? kMaxSeats : seat;
}

/// Of the keys and doors with this Field::Lock.
Rgb colourOfLock(int lock);

/// The colour that stands for an entity where there is room for only one.
Rgb colourOf(const Entity& entity);

} // namespace coil
