#include "core/edit/paint.h"

#include "core/edit/pieces.h"

namespace coil {
namespace {

void lay(Level& level, std::span<const Cell> cells, Tile tile) {
    for (const Cell cell : cells)
        level.tiles[cell] = tile;
    level.isDrawn = true;
}

void removePiecesOn(Level& level, std::span<const Cell> cells) {
    std::vector<bool> isCovered(level.tiles.size());
    for (const Cell cell : cells)
        isCovered[cell] = true;
    removePiecesIf(level, [&](Piece piece) -> bool { return isCovered[cellOf(level, piece)]; });
}

} // namespace

void paint(Level& level, std::span<const Cell> cells, Tile tile) {
    lay(level, cells, tile);
    if (!isWalkable(tile))
        removePiecesOn(level, cells);
    else if (tile != Tile::Floor)
        for (const Piece piece : piecesOf(level))
            if (Tile& under = level.tiles[cellOf(level, piece)]; takesRoom(piece) && under == tile)
                under = Tile::Floor;
}

void paintOneWay(Level& level, std::span<const Cell> cells, Heading arrow, Symmetry symmetry) {
    std::array<std::vector<Cell>, kHeadings.size()> byArrow;
    for (int copy = copyCount(level.surface, symmetry) - 1; copy >= 0; --copy) {
        for (const Cell cell : cells) {
            const Pose pose = symmetricPose(level.surface, symmetry, copy, {cell, arrow});
            byArrow[indexOf(pose.heading)].push_back(pose.cell);
        }
        for (const Heading heading : kHeadings)
            if (std::vector<Cell>& some = byArrow[indexOf(heading)]; !some.empty())
                paint(level, std::exchange(some, {}), oneWayTile(heading));
    }
}

void erase(Level& level, std::span<const Cell> cells) {
    lay(level, cells, Tile::Floor);
    removePiecesOn(level, cells);
}

} // namespace coil
