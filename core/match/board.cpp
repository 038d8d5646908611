#include "core/match/board.h"

#include "core/level/reach.h"

namespace coil {

Board::Board(const Level& level)
    : m_terrain(level.surface, level.tiles, level.warps),
      m_open(m_terrain),
      m_snakes(level.tiles.size(), kNoSnake),
      m_items(level.tiles.size(), kNoEntity),
      m_spawnable(0),
      m_free(0) {
    findReachable(level.starts);
}

void Board::findReachable(std::span<const Pose> starts) {
    m_isReached.assign(m_items.size(), false);
    m_spawnable = CellSet(m_terrain.surface().cellCount());
    for (const Cell cell : reachableFloor(m_terrain, starts)) {
        m_isReached[cell] = true;
        m_spawnable.assign(cell, takesSpawns(cell));
    }
    m_free = m_spawnable;
    for (Cell cell = 0; cell < std::ssize(m_items); ++cell)
        if (m_snakes[cell] != kNoSnake || m_items[cell] != kNoEntity)
            updateFree(cell);
}

void Board::reachFrom(Cell cell) {
    m_isReached[cell] = true;
    for (std::vector frontier{cell}; !frontier.empty();) {
        const Cell from = frontier.back();
        frontier.pop_back();
        for (const Heading heading : kHeadings) {
            const Cell next = step({from, heading}).cell;
            if (!m_terrain.mayBeFloor(next) || m_isReached[next])
                continue;
            m_isReached[next] = true;
            m_spawnable.assign(next, takesSpawns(next));
            updateFree(next);
            frontier.push_back(next);
        }
    }
}

void Board::setItem(Cell cell, EntityId item) {
    m_itemCount += (item != kNoEntity) - (m_items[cell] != kNoEntity);
    m_items[cell] = item;
    updateFree(cell);
}

void Board::setTile(Cell cell, Tile tile) {
    m_terrain.setTile(cell, tile);
    m_spawnable.assign(cell, isFirm(tile));
    updateOpen(cell);
    updateFree(cell);
    if (isFirm(tile) && !m_isReached[cell])
        reachFrom(cell);
}

} // namespace coil
