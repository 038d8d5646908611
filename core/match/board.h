#pragma once

#include "core/level/level.h"
#include "core/match/cell_set.h"
#include "core/match/random.h"
#include "core/scene/change.h"
#include "core/search/open_cells.h"

namespace coil {

/// A snake's place in World::snakes().
using SnakeIndex = std::int16_t;
inline constexpr SnakeIndex kNoSnake = -1;

/// What stands on each cell, for rules and bots. Dying bodies are harmless and are not on it.
class Board {
public:
    explicit Board(const Level& level);

    const Terrain& terrain() const { return m_terrain; }
    Pose step(Pose from) const { return m_terrain.step(from); }

    /// Floor without a snake on it. False for kNoCell.
    bool isOpen(Cell cell) const { return m_open.contains(cell); }
    const OpenCells& openCells() const { return m_open; }
    SnakeIndex snakeAt(Cell cell) const { return m_snakes[cell]; }
    EntityId itemAt(Cell cell) const { return m_items[cell]; }
    int itemCount() const { return m_itemCount; }

    /// Where things may spawn: open, firm cells that can be reached from a start and hold no item or warp.
    const CellSet& freeCells() const { return m_free; }
    /// kNoCell when none is free.
    Cell drawFreeCell(Random& random) const {
        return m_free.size() == 0 ? kNoCell : m_free.nth(random.below(m_free.size()));
    }

    void setSnake(Cell cell, SnakeIndex snake) {
        m_snakes[cell] = snake;
        updateOpen(cell);
        updateFree(cell);
    }
    void setItem(Cell cell, EntityId item);
    /// Floor that comes back counts as reached, and so does all that it opens the way to.
    void setTile(Cell cell, Tile tile);
    /// Finds afresh what can be reached, after walls have shut some floor off.
    void findReachable(std::span<const Pose> starts);

private:
    bool takesSpawns(Cell cell) const { return isFirm(m_terrain.tileAt(cell)) && !m_terrain.isWarp(cell); }
    void reachFrom(Cell cell);
    void updateOpen(Cell cell) {
        m_open.assign(m_terrain, cell, m_terrain.isFloor(cell) && m_snakes[cell] == kNoSnake);
    }
    void updateFree(Cell cell) {
        m_free.assign(cell,
                      m_spawnable.contains(cell) && m_snakes[cell] == kNoSnake && m_items[cell] == kNoEntity);
    }

    Terrain m_terrain;
    OpenCells m_open;
    std::vector<SnakeIndex> m_snakes;
    std::vector<EntityId> m_items;
    int m_itemCount = 0;
    std::vector<bool> m_isReached;
    CellSet m_spawnable;
    CellSet m_free;
};

} // namespace coil
