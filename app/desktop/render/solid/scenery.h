#pragma once

#include "core/look/palette.h"
#include "core/surface/tile.h"

#include <string_view>

namespace coil {

/// How a raised tile looks. Patterns are named by their paths in `resources/art`, and cover two cells.
struct WallLook {
    float height = 0.55F; ///< Cells.
    float bevel = 0.14F;  ///< Likewise.
    Rgb top;
    Rgb trim; ///< Of the bevel's lower edge.
    Rgb side;
    float finish = 0; ///< Of the trim, as in a Coat.
    std::string_view topPattern = "patterns/plain";
    std::string_view sidePattern = "patterns/plain";
};

/// What a theme adds to its floor in a solid view.
struct Scenery {
    Rgb sky;        ///< It glows round a cube or a doughnut.
    Rgb edge;       ///< The light on bevels and outlines.
    float glow = 0; ///< How strongly snakes and walls light the floor.
    Rgb slab;       ///< The sides of a flat map.
    Rgb table;      ///< What that lies on.
    Rgb motes;      ///< They drift in the sky.
    WallLook wall;
};

const Scenery& sceneryOf(Theme theme);
const WallLook& lookOf(Tile tile, Theme theme);

} // namespace coil
