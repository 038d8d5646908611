#pragma once

#include "core/surface/geometry.h"
#include "hardware/plugin/link.h"

#include <string_view>

namespace coil::led {

/// In the order of a cube's faces.
inline constexpr std::array<std::string_view, 6> kFaceNames{"front", "right", "back",
                                                            "left",  "top",   "bottom"};

/// The order in which an LED's colours are sent.
enum class ColourOrder : std::uint8_t { Rgb, Rbg, Grb, Gbr, Brg, Bgr };
inline constexpr std::array<std::string_view, 6> kColourOrderNames{"rgb", "rbg", "grb", "gbr", "brg", "bgr"};

/// For each byte of an LED, its colour: 0 is red, 1 green and 2 blue.
constexpr std::array<int, kBytesPerLed> coloursOf(ColourOrder order) {
    constexpr std::array<std::array<int, kBytesPerLed>, kColourOrderNames.size()> kColours{
        {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};
    return kColours[static_cast<int>(order)];
}

/// A rectangle of LEDs, where it is, and how it is wired.
struct Panel {
    int width = 64;  ///< As it is wired: the LEDs in one row.
    int height = 64; ///< The number of rows.

    int face = 0; ///< 0 on a flat rig. A panel with kNoFace stays dark, and keeps its place in its chain.
    int x = 0;    ///< Of its top left corner on the face, as seen from outside.
    int y = 0;

    bool mirrored = false;   ///< The picture is flipped from left to right,
    int quarterTurns = 0;    ///< then turned clockwise, 0 to 3 times,
    bool serpentine = false; ///< and then every second row is reversed.
    ColourOrder colourOrder = ColourOrder::Rgb;

    std::string destination; ///< Empty for the rig's.
    int chain = 0;           ///< Which of its destination's parallel chains it hangs on.

    int widthOnFace() const { return quarterTurns % 2 == 0 ? width : height; }
    int heightOnFace() const { return quarterTurns % 2 == 0 ? height : width; }

    /// The column and row, as wired, of the LED at a point that is counted from the panel's corner on the
    /// face.
    MapPoint ledAt(MapPoint point) const {
        const int across = mirrored ? widthOnFace() - 1 - point.x : point.x;
        MapPoint led{across, point.y};
        switch (quarterTurns) {
        case 1: led = {width - 1 - point.y, across}; break;
        case 2: led = {width - 1 - across, height - 1 - point.y}; break;
        case 3: led = {point.y, height - 1 - across}; break;
        default: break;
        }
        return {serpentine && led.y % 2 == 1 ? width - 1 - led.x : led.x, led.y};
    }

    bool operator==(const Panel&) const = default;
};

inline bool overlap(const Panel& one, const Panel& other) {
    return one.face == other.face && one.face != kNoFace && one.x < other.x + other.widthOnFace() &&
           other.x < one.x + one.widthOnFace() && one.y < other.y + other.heightOnFace() &&
           other.y < one.y + one.heightOnFace();
}

} // namespace coil::led
