#pragma once

#include <array>
#include <string_view>

// The types and custom properties that mean something in a Tiled map, besides the names of tiles, things and
// settings.

namespace coil::tiled::words {

inline constexpr std::string_view kStart = "start";
inline constexpr std::string_view kHeading = "heading";
/// In the order of Heading.
inline constexpr std::array<std::string_view, 4> kHeadingNames{"east", "south", "west", "north"};
inline constexpr std::string_view kFood = "food";
inline constexpr std::string_view kWarp = "warp";
inline constexpr std::string_view kOneWay = "one-way";
/// A tile with any of these set is a wall.
inline constexpr std::array<std::string_view, 3> kWallFlags{"wall", "solid", "collides"};

inline constexpr std::string_view kName = "name";
inline constexpr std::string_view kAuthor = "author";
inline constexpr std::string_view kDescription = "description";
inline constexpr std::string_view kMode = "mode";
inline constexpr std::string_view kSurface = "surface";
inline constexpr std::string_view kExtraRules = "extra-rules";

} // namespace coil::tiled::words
