#include "core/look/tiles.h"

#include <algorithm>

namespace coil {
namespace {

constexpr Rgb kArrowColour{200, 215, 230};
constexpr Rgb kSpikeColour{255, 70, 40};
constexpr std::string_view kArrowHelp = "Nothing enters it against its arrow.";
constexpr std::string_view kBarrierHelp = "It blocks the way. Paint it with any tool.";
constexpr std::string_view kFloorDecorationHelp = "Decoration. It plays as plain floor.";
constexpr std::string_view kWallDecorationHelp = "Decoration. It plays as a plain wall.";

// clang-format off
constexpr std::array<TileLook, static_cast<int>(Tile::Count)> kTileLooks{{
    {.tile = Tile::Floor, .help = "Open ground. Paint it to clear a way."},
    {.tile = Tile::Wall, .help = kBarrierHelp},
    {.tile = Tile::Desk, .help = kBarrierHelp},
    {.tile = Tile::Locker, .help = kBarrierHelp},
    {.tile = Tile::OneWayEast, .art = "one_way", .colour = kArrowColour, .help = kArrowHelp},
    {.tile = Tile::OneWaySouth, .art = "one_way", .colour = kArrowColour, .help = kArrowHelp},
    {.tile = Tile::OneWayWest, .art = "one_way", .colour = kArrowColour, .help = kArrowHelp},
    {.tile = Tile::OneWayNorth, .art = "one_way", .colour = kArrowColour, .help = kArrowHelp},
    {.tile = Tile::Ice, .art = "ice", .colour = kIceColour, .help = "Nothing turns on it."},
    {.tile = Tile::Fast, .art = "fast", .colour = {60, 255, 150}, .help = "A head on it goes 60% faster."},
    {.tile = Tile::Slow, .art = "slow", .colour = {150, 80, 200}, .help = "A head on it goes at half speed."},
    {.tile = Tile::Spikes, .art = "spikes", .colour = kSpikeColour,
     .help = "They rise on a steady beat, and then kill a head."},
    {.tile = Tile::OffbeatSpikes, .art = "offbeat_spikes", .colour = kSpikeColour,
     .help = "Spikes that rise while the others are down."},
    {.tile = Tile::Crumbling, .art = "crumbling", .colour = {215, 160, 70},
     .help = "It becomes a pit behind the tail."},
    {.tile = Tile::Pit, .art = "pit", .colour = {110, 20, 60}, .help = "It is as deadly as a wall, but hides nothing."},
    {.tile = Tile::Paved, .art = "paved", .isThemed = true, .help = kFloorDecorationHelp},
    {.tile = Tile::Rough, .art = "rough", .isThemed = true, .help = kFloorDecorationHelp},
    {.tile = Tile::FloorProp, .art = "floor_prop", .isThemed = true, .help = kFloorDecorationHelp},
    {.tile = Tile::FloorLamp, .art = "floor_lamp", .isThemed = true, .help = kFloorDecorationHelp},
    {.tile = Tile::WallProp, .art = "wall_prop", .isThemed = true, .help = kWallDecorationHelp},
    {.tile = Tile::WallLamp, .art = "wall_lamp", .isThemed = true, .help = kWallDecorationHelp},
    {.tile = Tile::ShutGate},
    {.tile = Tile::Reserved},
}};
// clang-format on
static_assert(std::ranges::is_sorted(kTileLooks, {}, &TileLook::tile), "Each Tile needs a row, in order");

} // namespace

const TileLook& lookOf(Tile tile) {
    return kTileLooks[static_cast<int>(tile)];
}

} // namespace coil
