#pragma once

#include "core/match/world.h"
#include "core/scene/actor.h"

namespace coil::rules {

/// The living villagers. It is a part of the World.
class VillagerList {
public:
    struct Villager {
        EntityId id;
        Place home;
    };

    explicit VillagerList(World& world) : m_world(world) {}

    /// Valid until one is added or killed.
    std::span<const Villager> villagers() const { return m_villagers; }
    Place placeOf(EntityId villager) const {
        return placeAt(m_world.surface(), m_world.scene()[villager], m_world.now());
    }

    void add(Place door, Place home);
    /// From now on the villager goes straight on from `start`, at a speed in units a tick.
    void send(EntityId villager, VillagerState state, Place start, int speed, Tick duration);
    /// The seat is the one that did it.
    void kill(EntityId villager, int seat);
    /// Kills each villager whose place `isCaught`.
    template <class IsCaught>
    void killWhere(int seat, IsCaught isCaught) {
        for (auto index = std::ssize(m_villagers) - 1; index >= 0; --index)
            if (isCaught(placeOf(m_villagers[index].id)))
                kill(m_villagers[index].id, seat);
    }

private:
    World& m_world;
    std::vector<Villager> m_villagers;
};

/// Of the seats' serpents, the one whose head is nearest to a place. Null if none is within reach.
const Snake* nearestSerpent(const World& world, Place place, int reach);

} // namespace coil::rules
