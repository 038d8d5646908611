#pragma once

#include "core/surface/geometry.h"

#include <span>

namespace coil {

/// The numbers are part of scene hashes and of replays: add at the end only.
enum class Tile : std::uint8_t {
    Floor,
    Wall,
    Desk,
    Locker,
    // Nothing enters these against their arrow. In the order of Heading, as their own face sees it.
    OneWayEast,
    OneWaySouth,
    OneWayWest,
    OneWayNorth,
    Ice, ///< A head on it cannot turn.
    Fast,
    Slow,
    Spikes,        ///< See core/scene/spikes.h for their rhythm.
    OffbeatSpikes, ///< They rise while the others are down.
    Crumbling,     ///< It becomes a pit once a body has left it.
    Pit,
    // Decoration. See plainOf().
    Paved,
    Rough,
    FloorProp,
    FloorLamp,
    WallProp,
    WallLamp,
    // Rules lay these, and no level holds them. An entity shows what stands there.
    ShutGate,
    Reserved, ///< Floor under an open gate, a plate or a switch.
    Count,
};

template <class... Tiles>
constexpr bool isAnyOf(Tile tile, Tiles... tiles) {
    static_assert(static_cast<int>(Tile::Count) <= 32);
    return ((1U << static_cast<int>(tiles)) | ...) >> static_cast<int>(tile) & 1;
}

/// It stops light and sight.
constexpr bool isOpaque(Tile tile) {
    return isAnyOf(tile, Tile::Wall, Tile::Locker, Tile::WallProp, Tile::WallLamp);
}

/// It stands above the floor, and is drawn as a wall is.
constexpr bool isRaised(Tile tile) {
    return isOpaque(tile) || tile == Tile::Desk;
}

constexpr bool isWalkable(Tile tile) {
    return !isAnyOf(tile, Tile::Wall, Tile::Desk, Tile::Locker, Tile::WallProp, Tile::WallLamp, Tile::Pit,
                    Tile::ShutGate);
}

/// The tile without its decoration, which is all that rules and score keys may tell apart.
constexpr Tile plainOf(Tile tile) {
    if (isAnyOf(tile, Tile::Paved, Tile::Rough, Tile::FloorProp, Tile::FloorLamp))
        return Tile::Floor;
    return isAnyOf(tile, Tile::WallProp, Tile::WallLamp) ? Tile::Wall : tile;
}

/// Floor on which one can turn, and to which one can come back: things may spawn there.
constexpr bool isFirm(Tile tile) {
    return isAnyOf(plainOf(tile), Tile::Floor, Tile::Fast, Tile::Slow);
}

constexpr bool isSpikes(Tile tile) {
    return isAnyOf(tile, Tile::Spikes, Tile::OffbeatSpikes);
}

/// The speed of a head on the tile, in percent.
constexpr int paceOn(Tile tile) {
    return tile == Tile::Fast ? 160 : tile == Tile::Slow ? 50 : 100;
}

/// How long a move from the tile takes, given how long it takes on plain floor.
constexpr std::int64_t periodOn(Tile tile, std::int64_t period) {
    return paceOn(tile) == 100 ? period : period * 100 / paceOn(tile);
}

constexpr Tile oneWayTile(Heading arrow) {
    return static_cast<Tile>(static_cast<int>(Tile::OneWayEast) + indexOf(arrow));
}

constexpr bool isOneWay(Tile tile) {
    return tile >= Tile::OneWayEast && tile <= Tile::OneWayNorth;
}

/// East for a tile that points nowhere.
constexpr Heading arrowOf(Tile tile) {
    return kHeadings[isOneWay(tile) ? static_cast<int>(tile) - static_cast<int>(Tile::OneWayEast) : 0];
}

/// The tile with its arrow, if it has one, along a heading.
constexpr Tile pointed(Tile tile, Heading arrow) {
    return isOneWay(tile) ? oneWayTile(arrow) : tile;
}

/// Which sorts of tile occur on a map.
class TileSorts {
public:
    explicit TileSorts(std::span<const Tile> tiles) {
        for (const Tile tile : tiles)
            m_bits |= 1U << static_cast<int>(tile);
    }

    template <class... Tiles>
    bool hasAnyOf(Tiles... tiles) const {
        return (m_bits & ((1U << static_cast<int>(tiles)) | ...)) != 0;
    }
    bool hasOneWays() const {
        return hasAnyOf(Tile::OneWayEast, Tile::OneWaySouth, Tile::OneWayWest, Tile::OneWayNorth);
    }
    bool hasSpikes() const { return hasAnyOf(Tile::Spikes, Tile::OffbeatSpikes); }
    /// Some floor can be left behind for good, or can be reached only along certain lines.
    bool restrictsTravel() const { return hasOneWays() || hasAnyOf(Tile::Ice, Tile::Crumbling); }

private:
    std::uint32_t m_bits = 0;
};

} // namespace coil
