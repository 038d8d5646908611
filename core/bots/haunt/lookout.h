#pragma once

#include "core/match/world.h"
#include "core/scene/memory.h"
#include "core/search/sight.h"

namespace coil {

/// A monster as it was last seen.
struct Threat {
    EntityId id = kNoEntity;
    Cell cell = kNoCell;
    Tick seenAt = 0;
    Tick nextStep = 0; ///< The earliest that it could be.
    Tick period = 0;   ///< Of its steps.
    bool isHunting = false;
};

/// All that a girl's bot knows of the world, which is what a player would have seen: the remembered map with
/// its keys, doors and exits, monsters in her light, and the marks and eyes that show in the dark.
class Lookout {
public:
    explicit Lookout(const World& world) : m_world(world) {}

    void update(const Snake& girl);

    bool isKnown(Cell cell) const { return !m_isDark || m_map.contains(cell); }
    /// Known floor, or a door that her keys open.
    bool isPassable(Cell cell) const;
    /// Keys, shut doors that her keys open, and open exits, in ascending order.
    std::span<const Cell> prizes() const { return m_prizes; }
    std::span<const Threat> threats() const { return m_threats; }
    /// When the map last grew or a prize was won.
    Tick lastProgress() const { return m_lastProgress; }

private:
    static bool isPrize(const Entity& entity);
    void watch(EntityId id, Cell cell);

    const World& m_world;
    bool m_isDark = false;
    RememberedMap m_map;
    std::vector<Glimpse> m_lit;
    std::vector<Cell> m_prizes;
    std::vector<Threat> m_threats;
    Tick m_lastProgress = 0;
};

} // namespace coil
