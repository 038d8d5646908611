#pragma once

#include "core/surface/terrain.h"

// The characters that a map is drawn in.

namespace coil {

struct TileSymbol {
    Tile tile;
    char character;
    std::string_view name;
};

/// The tiles that a level can hold.
inline constexpr TileSymbol kTiles[]{{Tile::Floor, '.', "floor"},
                                     {Tile::Wall, '#', "wall"},
                                     {Tile::Desk, '=', "desk"},
                                     {Tile::Locker, '%', "locker"}};
inline constexpr char kFoodSymbol = '*';
/// In the order of Heading.
inline constexpr std::string_view kStartSymbols = ">v<^";

} // namespace coil
