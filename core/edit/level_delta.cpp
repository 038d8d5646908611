#include "core/edit/level_delta.h"

#include <algorithm>

namespace coil {
namespace {

Level withoutTiles(Level level) {
    level.tiles = std::vector<Tile>();
    return level;
}

/// A map counts as floor beyond its last cell, so that maps of two sizes can be compared.
unsigned bitsOf(std::span<const Tile> tiles, Cell cell) {
    return cell < std::ssize(tiles) ? static_cast<unsigned>(tiles[cell]) : 0;
}

} // namespace

LevelDelta::LevelDelta(const Level& before, const Level& after) {
    const std::span from = before.tiles;
    const std::span to = after.tiles;
    const auto end = static_cast<Cell>(std::max(from.size(), to.size()));
    for (Cell cell = 0; cell < end;) {
        const Cell first = cell;
        const unsigned bits = bitsOf(from, cell) ^ bitsOf(to, cell);
        while (cell < end && (bitsOf(from, cell) ^ bitsOf(to, cell)) == bits)
            ++cell;
        if (bits != 0)
            m_flips.push_back({first, static_cast<std::uint32_t>(cell - first), bits});
    }
    m_flips.shrink_to_fit();

    if (Rest rest{withoutTiles(before), withoutTiles(after)}; rest.before != rest.after)
        m_rest = std::make_shared<const Rest>(std::move(rest));
}

void LevelDelta::undo(Level& level) const {
    turnInto(m_rest ? &m_rest->before : nullptr, level);
}

void LevelDelta::redo(Level& level) const {
    turnInto(m_rest ? &m_rest->after : nullptr, level);
}

void LevelDelta::turnInto(const Level* rest, Level& level) const {
    std::vector<Tile> tiles = std::move(level.tiles);
    if (rest)
        level = *rest;
    tiles.resize(std::max<std::size_t>(tiles.size(), level.surface.cellCount()));
    for (const Flip flip : m_flips)
        for (Tile& tile : std::span(tiles).subspan(flip.first, flip.count))
            tile = static_cast<Tile>(static_cast<unsigned>(tile) ^ flip.bits);
    tiles.resize(level.surface.cellCount());
    level.tiles = std::move(tiles);
}

} // namespace coil
