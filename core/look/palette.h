#pragma once

#include "core/look/visual_aids.h"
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

/// The colours that tell like things apart.
struct Palette {
    std::array<Rgb, kMaxSeats + 1> bodies;
    std::array<Rgb, 6> locks; ///< Of keys, doors and gates, by Field::Lock.
    std::array<Rgb, 4> warps;
    std::array<Rgb, kTintCount> tints; ///< In the order of the setting `tint`.
};

// clang-format off
inline constexpr Palette kStandardPalette{
    .bodies = kBodyColours,
    .locks = {{{255, 205, 40}, {255, 70, 55}, {60, 140, 255}, {70, 215, 80}, {215, 95, 255}, {240, 240, 240}}},
    .warps = {{{0, 210, 190}, {150, 110, 255}, {255, 140, 90}, {190, 220, 120}}},
    .tints = {{{255, 60, 50}, {255, 150, 30}, {255, 235, 60}, {60, 235, 80},
               {40, 230, 235}, {70, 110, 255}, {175, 90, 255}, {255, 120, 200}}}};

/// Each list stays apart with protanopia, deuteranopia and tritanopia, which `palette_test` simulates. Locks and
/// tints keep their hues, since levels call them by name.
inline constexpr Palette kColourBlindPalette{
    .bodies = {{{243, 228, 0}, {0, 148, 255}, {7, 248, 174}, {255, 255, 255}, {221, 182, 1},
                {189, 209, 255}, {168, 168, 213}, {171, 142, 0}, {251, 128, 136}}},
    .locks = {{{255, 222, 51}, {252, 57, 26}, {70, 110, 237}, {4, 209, 147}, {223, 138, 255}, {210, 252, 255}}},
    .warps = {{{12, 208, 192}, {149, 109, 255}, {246, 132, 79}, {201, 228, 119}}},
    .tints = {{{247, 43, 50}, {255, 184, 162}, {255, 241, 53}, {66, 212, 2},
               {36, 241, 249}, {65, 122, 255}, {174, 76, 184}, {251, 118, 196}}}};
// clang-format on

inline const Palette& currentPalette() {
    return visualAids().isColourBlind ? kColourBlindPalette : kStandardPalette;
}

/// The colour that each seat was given.
struct SeatColours {
    std::array<int, kMaxSeats> indices{0, 1, 2, 3, 4, 5, 6, 7}; ///< Into a Palette's bodies.

    /// The seat may be kNoSeat.
    Rgb operator[](int seat) const {
        return currentPalette().bodies[seat == kNoSeat ? kMaxSeats : indices[seat]];
    }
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
inline Rgb colourOfLock(int lock) {
    const auto& colours = currentPalette().locks;
    return colours[static_cast<unsigned>(lock) % colours.size()];
}

} // namespace coil
