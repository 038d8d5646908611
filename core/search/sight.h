#pragma once

#include "core/surface/terrain.h"

// Sight runs in a straight line from centre to centre, over the edges of a torus or cube, for at most `range`
// cells as the crow flies. Opaque tiles between the two cells stop it. It may graze one wall's corner, but
// passes neither between two walls that touch at a corner nor over a corner of the cube. Warps do not bend
// it.

namespace coil {

/// A view of the tiles of a Scene or a Level.
struct TileMap {
    Surface surface;
    std::span<const Tile> tiles;
};

/// A cell that is seen, and the square of the length of the shortest line to it.
struct SeenCell {
    Cell cell = kNoCell;
    int squaredDistance = 0;

    auto operator<=>(const SeenCell&) const = default;
};

/// The directions in which an eye looks.
struct Cone {
    static constexpr int kAllRound = 360;

    Heading facing = Heading::East;
    int degrees = kAllRound;

    bool operator==(const Cone&) const = default;
};

/// Without a cone it is the same both ways. Either cell may be a wall.
bool canSee(const TileMap& map, Cell from, Cell to, int range, Cone cone = {});

// These overwrite a list, in ascending order of cells. They cost the cube of the range.

/// Every cell that canSee() accepts.
void listVisible(const TileMap& map, Cell from, int range, std::vector<SeenCell>& visible, Cone cone = {});
/// What a lamp lights: those cells, and the walls round them, whose faces it reaches if not their centres.
void listLit(const TileMap& map, Cell from, int range, std::vector<SeenCell>& lit);

} // namespace coil
