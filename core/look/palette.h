#pragma once

#include "core/scene/scene.h"

namespace coil {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    /// `level` is in 255ths.
    constexpr Rgb dimmed(unsigned level) const {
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

/// The colours that seats can have, then that of bodies without a seat. None is blue, which is kept for food.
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

/// The colour that each seat was given.
struct SeatColours {
    std::array<int, kMaxSeats> indices{0, 1, 2, 3, 4, 5, 6, 7}; ///< Into kBodyColours.

    /// The seat may be kNoSeat.
    Rgb operator[](int seat) const { return kBodyColours[seat == kNoSeat ? kMaxSeats : indices[seat]]; }
    bool operator==(const SeatColours&) const = default;
};

/// The index of the pattern on a seat's bodies, which tells them apart without colour.
constexpr int patternOf(int seat) {
    return seat == kNoSeat ? kMaxSeats : seat;
}

inline constexpr Rgb kUntinted{255, 255, 255};
inline constexpr Rgb kIceColour{120, 226, 255};
inline constexpr Rgb kWallLed{44, 48, 60};

/// Of the keys and doors with this Field::Lock.
constexpr Rgb colourOfLock(int lock) {
    constexpr std::array<Rgb, 6> kColours{
        {{255, 205, 40}, {255, 70, 55}, {60, 140, 255}, {70, 215, 80}, {215, 95, 255}, {240, 240, 240}}};
    return kColours[static_cast<unsigned>(lock) % kColours.size()];
}

} // namespace coil
