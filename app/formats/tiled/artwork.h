#pragma once

#include "app/formats/formats.h"

#include <QRect>

namespace coil::tiled {

/// The tile layers of a map as Tiled shows them, for someone who must say which tiles are walls.
struct Artwork {
    struct Tile {
        std::string name; ///< As ImportOptions::walls takes it.
        std::string file; ///< Of its picture. It may be empty, or missing.
        QRect area;       ///< Within that picture. Null for all of it.
    };
    struct Placed {
        Cell cell;
        std::uint32_t tile : 29; ///< In `tiles`.
        std::uint32_t flips : 3; ///< From the highest bit: left and right, top and bottom, diagonally.
    };

    QSize cells;
    std::vector<Tile> tiles;    ///< Those that the map uses, in the order of their tilesets.
    std::vector<Placed> placed; ///< Of the visible layers, lowest first.
};

/// Throws Refusal.
Artwork readArtwork(const std::string& path, const FileReader& read);

} // namespace coil::tiled
