#include "core/match/board.h"

#include "core/level/reach.h"

namespace coil {

Board::Board(const Level& level)
    : m_terrain(level.surface, level.tiles, level.warps),
      m_open(m_terrain),
      m_snakes(level.tiles.size(), kNoSnake),
      m_items(level.tiles.size(), kNoEntity),
      m_spawnable(level.surface.cellCount()),
      m_free(0) {
    for (const Cell cell : reachableFloor(m_terrain, level.starts))
        m_spawnable.assign(cell, !m_terrain.isWarp(cell));
    m_free = m_spawnable;
}

void Board::setItem(Cell cell, EntityId item) {
    m_itemCount += (item != kNoEntity) - (m_items[cell] != kNoEntity);
    m_items[cell] = item;
    updateFree(cell);
}

void Board::setTile(Cell cell, Tile tile) {
    m_terrain.setTile(cell, tile);
    m_spawnable.assign(cell, tile == Tile::Floor);
    updateOpen(cell);
    updateFree(cell);
}

} // namespace coil
