#pragma once

#include "core/replay/analysis/timeline.h"
#include "core/search/a_star.h"

namespace coil::replay {

/// Writes the seats' histories as a replay plays. A tick costs what changed in it, and a search for each
/// meal.
class SeatTracker {
public:
    /// The histories must outlive it.
    SeatTracker(const Scene& opening, std::span<const Warp> warps, std::vector<SeatHistory>& histories);
    SeatTracker(const SeatTracker&) = delete;

    /// Call it after each tick, with what that did.
    void follow(const Scene& scene, std::span<const Change> changes);

private:
    struct Step {
        Tick tick;
        Cell cell;
    };
    struct Seat {
        EntityId player = kNoEntity;
        EntityId body = kNoEntity;
        Place head;
        int period = 0;
        std::vector<Step> leg; ///< Where the head has been since it last ate.
    };
    /// The node that was last laid on a cell. It may have gone since.
    struct Occupant {
        EntityId body = kNoEntity;
        Trail::Serial serial = 0;
    };

    void findSeats(const Scene& scene);
    void sample(const Scene& scene);
    void noteNodes(const Scene& scene, EntityId id);
    void noteMove(const Scene& scene, int seat, const Node& node, Cell cell);
    void noteMeal(const Scene& scene, const change::Effect& meal);
    void repaint(const change::Paint& paint);
    bool isDeadly(const Scene& scene, Cell cell) const;
    int shortestWay(Cell from, Cell to);

    std::vector<SeatHistory>& m_histories;
    std::vector<Seat> m_seats;
    std::vector<Trail::Serial> m_nextSerials; ///< By entity: the first node that has not been noted.
    std::vector<Occupant> m_occupants;        ///< By cell.
    std::vector<Tick> m_servedAt;             ///< By cell: when an item last came there.
    Terrain m_terrain;
    OpenCells m_floor{m_terrain};
    AStar m_search{m_terrain, m_floor};
    Route m_route;
    bool m_isBare; ///< It has had no wall, warp or arrow, so that distances need no search.
};

} // namespace coil::replay
