#pragma once

#include "core/surface/terrain.h"

// The characters that a map is drawn in.

namespace coil {

struct TileSymbol {
    Tile tile;
    char character;
    std::string_view name;
};

/// The tiles that a level can hold. Their letters are read in either case.
inline constexpr TileSymbol kTiles[]{
    {Tile::Floor, '.', "floor"},
    {Tile::Wall, '#', "wall"},
    {Tile::Desk, '=', "desk"},
    {Tile::Locker, '%', "locker"},
    {Tile::OneWayEast, 'R', "one-way-right"},
    {Tile::OneWaySouth, 'D', "one-way-down"},
    {Tile::OneWayWest, 'L', "one-way-left"},
    {Tile::OneWayNorth, 'U', "one-way-up"},
    {Tile::Ice, '~', "ice"},
    {Tile::Fast, '+', "fast-floor"},
    {Tile::Slow, '-', "slow-floor"},
    {Tile::Spikes, 'x', "spikes"},
    {Tile::OffbeatSpikes, 'y', "offbeat-spikes"},
    {Tile::Crumbling, 'c', "crumbling-floor"},
    {Tile::Pit, 'o', "pit"},
    {Tile::Paved, ',', "paved-floor"},
    {Tile::Rough, ':', "rough-floor"},
    {Tile::FloorProp, ';', "floor-prop"},
    {Tile::FloorLamp, '!', "floor-lamp"},
    {Tile::WallProp, '&', "wall-prop"},
    {Tile::WallLamp, '@', "wall-lamp"},
};
/// Of one of those tiles.
constexpr const TileSymbol& symbolOf(Tile tile) {
    return *std::ranges::find(kTiles, tile, &TileSymbol::tile);
}

inline constexpr char kFoodSymbol = '*';
/// In the order of Heading.
inline constexpr std::string_view kStartSymbols = ">v<^";

} // namespace coil
