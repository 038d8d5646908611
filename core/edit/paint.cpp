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
    if (tile != Tile::Floor)
        removePiecesOn(level, cells);
}

void erase(Level& level, std::span<const Cell> cells) {
    lay(level, cells, Tile::Floor);
    removePiecesOn(level, cells);
}

} // namespace coil
