#pragma once

#include "core/match/world.h"
#include "core/scene/memory.h"
#include "core/search/sight.h"

#include <algorithm>

namespace coil {

/// A monster as it was last seen.
struct Threat {
    EntityId id = kNoEntity;
    Figure figure = Figure::Ghost;
    Pose pose;
    Tick seenAt = 0;
    Tick nextStep = 0;     ///< The earliest that it could be.
    Tick period = 0;       ///< Of its last step.
    Cell target = kNoCell; ///< While it hunts: where she was when it last knew.
    Cone cone;
};

/// What a practised player expects of a monster that has just spotted her.
inline constexpr Tick kExpectedStartle = ticksIn(400);

/// All that a girl's bot knows of the world, which is what a player would have seen: the remembered map with
/// its keys, doors and exits, monsters in her light, and the marks and eyes that show in the dark.
class KnownWorld {
public:
    explicit KnownWorld(const World& world)
        : m_world(world), m_tiles(world.surface().cellCount(), Tile::Floor) {}

    void update(const Snake& girl);

    bool isDark() const { return m_isDark; }
    bool isKnown(Cell cell) const { return !m_isDark || m_map.contains(cell); }
    /// What is not known is taken for floor.
    TileMap map() const { return {m_world.surface(), tiles()}; }
    /// Floor on that map, or a door that her keys open.
    bool isPassable(Cell cell) const { return isWalkable(tiles()[cell]) || isObjective(cell); }
    /// A key, a shut door that her keys open, or an open exit.
    bool isObjective(Cell cell) const { return std::ranges::binary_search(m_objectives, cell); }
    bool isHidingPlace(Cell cell) const { return std::ranges::binary_search(m_hidingPlaces, cell); }
    bool knowsOfObjectives() const { return !m_objectives.empty(); }
    std::span<const Threat> threats() const { return m_threats; }
    /// When the map last grew or an objective was reached.
    Tick lastProgress() const { return m_lastProgress; }

private:
    std::span<const Tile> tiles() const { return m_isDark ? m_tiles : m_world.scene().tiles(); }
    void watch(EntityId id, Cell girl);

    const World& m_world;
    bool m_isDark = false;
    RememberedMap m_map;
    std::vector<Tile> m_tiles;
    std::vector<SeenCell> m_lit;
    std::vector<Cell> m_objectives;   ///< In ascending order.
    std::vector<Cell> m_hidingPlaces; ///< Likewise.
    std::vector<Threat> m_threats;
    Tick m_lastProgress = 0;
};

} // namespace coil
