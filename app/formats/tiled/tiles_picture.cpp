#include "app/formats/tiled/tiles_picture.h"

#include "app/formats/bitmap.h"
#include "core/look/tiles.h"

namespace coil::tiled {
namespace {

/// Of floor, wall, desk and locker.
constexpr auto kTileColours =
    std::to_array<Rgb>({{36, 44, 56}, {150, 162, 180}, {150, 104, 60}, {70, 120, 110}});
constexpr Rgb kFoodColour{80, 170, 255};

// In these three, `x` and `y` count half pixels from the middle of the tile.

bool isOnArrow(Heading heading, int x, int y) {
    constexpr int kArrow = 3 * kTileSide / 4;
    const int ahead = x * stepX(heading) + y * stepY(heading);
    const int aside = std::abs(x * stepY(heading) + y * stepX(heading));
    return ahead > -kArrow && 2 * aside < kArrow - ahead;
}

/// Each tile that is not plain has a pattern of its own.
bool isOnPattern(Tile tile, int x, int y) {
    const int across = std::abs(x);
    const int down = std::abs(y);
    switch (tile) {
    case Tile::Fast: return (x + y + 2 * kTileSide) % 12 < 6;
    case Tile::Slow: return (y + kTileSide) % 12 < 6;
    case Tile::Spikes: return std::abs(across - down) < 4;
    case Tile::OffbeatSpikes: return std::min(across, down) < 4;
    case Tile::Crumbling: return across > 2 && down > 2;
    case Tile::Pit: return std::max(across, down) > 10;
    case Tile::Paved: return std::max(across, down) > 13;
    case Tile::Rough: return x % 6 == 3 && y % 6 != 3;
    case Tile::FloorProp:
    case Tile::WallProp: return across + down < 10;
    case Tile::FloorLamp:
    case Tile::WallLamp: return std::abs(x * x + y * y - 70) < 36;
    default: return tile == Tile::Ice || (isOneWay(tile) && isOnArrow(arrowOf(tile), x, y));
    }
}

Rgb colourOf(int id, int x, int y) {
    constexpr Rgb kDecorationColour{96, 104, 84};
    if (id < std::ssize(kTileColours))
        return kTileColours[id];
    if (id < kFoodId) {
        const Tile tile = kTiles[id].tile;
        if (!isOnPattern(tile, x, y))
            return kTileColours[isRaised(tile) ? 1 : 0];
        return lookOf(tile).isThemed ? kDecorationColour : lookOf(tile).colour;
    }
    if (id == kFoodId)
        return x * x + y * y < kTileSide * kTileSide / 3 ? kFoodColour : kTileColours.front();
    return isOnArrow(kHeadings[id - kFirstStartId], x, y) ? kBodyColours.front() : kTileColours.front();
}

} // namespace

std::string tilesPicture() {
    Bitmap bitmap{kTileCount * kTileSide, kTileSide};
    for (int y = 0; y < bitmap.height; ++y)
        for (int x = 0; x < bitmap.width; ++x)
            bitmap.pixels.push_back(
                {colourOf(x / kTileSide, 2 * (x % kTileSide) + 1 - kTileSide, 2 * y + 1 - kTileSide), 255});
    return encodePng(bitmap);
}

} // namespace coil::tiled
