#pragma once

#include "core/level/legend.h"
#include "core/surface/surface.h"

#include <string>

// The tileset of an exported map: each of kTiles, then food, then a start for each Heading.

namespace coil::tiled {

inline constexpr int kTileSide = 16; // pixels
inline constexpr int kFoodId = std::size(kTiles);
inline constexpr int kFirstStartId = kFoodId + 1;
inline constexpr int kTileCount = kFirstStartId + kHeadings.size();

/// The name under which the maps look for tilesPicture(), in their own folder.
inline constexpr std::string_view kTilesPicture = "coil-tiles.png";
/// The bytes of a PNG file.
std::string tilesPicture();

} // namespace coil::tiled
