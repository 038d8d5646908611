#pragma once

#include "app/formats/tiled/import_report.h"
#include "app/formats/tiled/map.h"

namespace coil::tiled {

/// What the tiles of a map, and the objects that stand for tiles, come to.
struct TileGrid {
    std::vector<Tile> tiles;
    /// Starts and foods that were drawn as tiles, and then the objects that do not stand for tiles.
    std::vector<Object> pieces;
};

/// `walls` is as in ImportOptions. Throws WallsUnknown, or another Refusal.
TileGrid readTileGrid(const Map& map, const Surface& plane, std::span<const std::string> walls,
                      ImportReport& report);

/// kNoCell off the map.
Cell cellUnder(const Surface& plane, QPointF point);

} // namespace coil::tiled
