#pragma once

#include "app/formats/tiled/map.h"
#include "app/formats/tiled/report.h"

namespace coil::tiled {

/// What the tiles of a map, and the objects that stand for tiles, come to.
struct Ground {
    std::vector<Tile> tiles;
    /// Starts and foods that were drawn as tiles, and then the objects that are not ground.
    std::vector<Object> pieces;
};

/// `walls` is as in ImportOptions. Throws WallsUnknown, or another Refusal.
Ground readGround(const Map& map, const Surface& plane, std::span<const std::string> walls, Report& report);

/// kNoCell off the map.
Cell cellUnder(const Surface& plane, QPointF point);

} // namespace coil::tiled
