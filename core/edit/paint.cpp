#include "core/edit/paint.h"

#include "core/edit/pieces.h"

#include <utility>

namespace coil {
namespace {

void lay(Level& level, std::span<const Cell> cells, Tile tile) {
    Tile* const tiles = level.tiles.data();
    for (const Cell cell : cells)
        tiles[cell] = tile;
    level.isDrawn = true;
}

/// The cells of the pieces are marked first, so that those which lose their mark have been covered.
void layOverPieces(Level& level, std::span<const Cell> cells, Tile tile) {
    constexpr Tile kMark = Tile::Count;
    std::vector<std::pair<Cell, Tile>> marked;
    for (const Piece piece : piecesOf(level))
        if (const Cell cell = cellOf(level, piece); level.tiles[cell] != kMark)
            marked.emplace_back(cell, std::exchange(level.tiles[cell], kMark));
    lay(level, cells, tile);
    removePiecesIf(level, [&](Piece piece) { return level.tiles[cellOf(level, piece)] != kMark; });
    for (const auto& [cell, under] : marked)
        if (level.tiles[cell] == kMark)
            level.tiles[cell] = under;
}

} // namespace

void paint(Level& level, std::span<const Cell> cells, Tile tile) {
    if (!isWalkable(tile))
        return layOverPieces(level, cells, tile);
    std::vector<Cell> spared; // A file may have put a thing on such a tile, and that stays.
    if (tile != Tile::Floor)
        for (const Piece piece : piecesOf(level))
            if (takesRoom(piece) && level.tiles[cellOf(level, piece)] != tile)
                spared.push_back(cellOf(level, piece));
    lay(level, cells, tile);
    for (const Cell cell : spared)
        if (level.tiles[cell] == tile)
            level.tiles[cell] = Tile::Floor;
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
    layOverPieces(level, cells, Tile::Floor);
}

} // namespace coil
