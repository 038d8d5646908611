#pragma once

#include "core/look/palette.h"
#include "core/surface/tile.h"

#include <string_view>

namespace coil {

/// What the window, the minimap and the LEDs show of a Tile, beyond the theme's floor or wall.
struct TileLook {
    Tile tile = {};
    /// Its path in `resources/art/tiles`, less the suffix, or empty. The art fills a cell, and faces east.
    /// Spikes have two more, which end in `_warning` and `_up`.
    std::string_view art;
    bool isThemed = false; ///< The art lies in a folder of the theme's name.
    Rgb colour;            ///< Where there is room for only one. Black for a tile that shows as plain.
    std::string_view help;
};

const TileLook& lookOf(Tile tile);

} // namespace coil
