#pragma once

#include "core/level/level.h"

// Writes a finite CSV map with an embedded tileset, from which importMap() reads back the same level.

namespace coil::tiled {

/// The name under which the maps look for tilesPicture(), in their own folder.
inline constexpr std::string_view kTilesPicture = "coil-tiles.png";

std::string tmxOf(const Level& level);
std::string tmjOf(const Level& level);
/// The bytes of a PNG file.
std::string tilesPicture();

} // namespace coil::tiled
