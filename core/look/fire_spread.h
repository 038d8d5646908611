#pragma once

#include "core/scene/indexed_scene.h"

namespace coil {

/// When the fire of each loop is seen to reach each cell. The Scene scorches a loop's cells all at once;
/// screens and LEDs flood them from the visual centre outwards.
class FireSpread {
public:
    /// How long after its loop a cell shows that it has burnt.
    static constexpr Tick kTraceTicks = ticksIn(6000);

    /// Call it before each IndexedScene::markDrawn().
    void update(const IndexedScene& scene);

    /// The cells that show a fire or its trace, and once more those that have just ceased to.
    std::span<const Cell> cells() const { return m_cells; }
    /// For a cell that has been scorched.
    Tick reachedAt(Cell cell) const { return m_burns[cell].reachedAt; }
    /// The tick at which to show that something was destroyed at a place and tick: later if a fire did it.
    Tick arrival(const Scene& scene, Place place, Tick tick) const;
    /// Seconds until a fire that has only just scorched a place is seen there, or 0.
    float secondsUntilSeen(const Scene& scene, Place place) const;

private:
    struct Burn {
        Tick scorchedAt = 0;
        Tick reachedAt = 0;
        bool isListed = false;
    };

    void noteScorch(const Scene& scene, Cell cell);
    Tick delayOf(const Scene& scene, Cell cell) const;

    std::vector<Burn> m_burns; ///< By cell; empty until there has been a fire.
    std::vector<Cell> m_cells;
    std::vector<EntityId> m_blasts;
    Tick m_updatedAt = 0;
};

} // namespace coil
