#pragma once

#include "core/bots/board_view.h"
#include "core/search/sight.h"

namespace coil {

/// How dangerous each cell is to a snake's head, because of the monsters that a player could see near it.
class MonsterRisks {
public:
    // Each step further from a monster is one less.
    static constexpr int kTouch = 5;
    static constexpr int kInItsWay = 3; ///< Where it goes next, if it keeps on as it does.
    static constexpr int kWatched = 2;  ///< In its cone of sight.

    explicit MonsterRisks(const World& world);

    bool hasMonsters() const { return !m_monsters.empty(); }
    void update(const BoardView& view);
    int at(Cell cell) const { return m_marked.empty() || cell == kNoCell ? 0 : m_risks[cell]; }

private:
    void markSurroundings(const Terrain& terrain, Cell monster);
    void markWayAhead(const Terrain& terrain, Pose monster);
    void mark(Cell cell, int risk);

    std::vector<EntityId> m_monsters;
    std::vector<std::uint8_t> m_risks; ///< By cell.
    std::vector<Cell> m_marked;
    std::vector<Cell> m_ring;
    std::vector<Cell> m_nextRing;
    std::vector<SeenCell> m_watched;
};

} // namespace coil
