#pragma once

#include "core/scene/indexed_scene.h"
#include "core/scene/memory.h"
#include "core/search/sight.h"

namespace coil {

/// What the players of a dark Scene see of each cell. In any other scene everything shows.
class Lighting {
public:
    /// Lights on shows a dark scene as if it were not, from the next update().
    void setLightsOn(bool on) { m_lightsOn = on; }
    /// Adds the cells that may look different to `changed`. Returns true instead if all of them may.
    bool update(const IndexedScene& scene, std::vector<Cell>& changed);

    bool isDark() const { return m_range > 0; }
    /// How many cells each light reaches.
    int range() const { return m_range; }
    /// From 0 in shadow to 255 under a light.
    int brightnessAt(Cell cell) const { return isDark() ? m_brightness[cell] : 255; }
    /// It is lit, or has been.
    bool isKnown(Cell cell) const { return brightnessAt(cell) > 0 || m_map.contains(cell); }
    /// Whether the part of an entity that lies on a cell is seen. Only what stands still stays on the map.
    bool shows(const Entity& entity, Cell cell) const;

private:
    void relight(const Scene& scene, std::vector<Cell>& changed);

    bool m_lightsOn = false;
    int m_range = 0;
    RememberedMap m_map;
    std::vector<Cell> m_lamps;
    std::vector<Cell> m_newLamps;
    std::vector<Cell> m_lit;
    std::vector<SeenCell> m_glimpses;
    std::vector<std::uint8_t> m_brightness; ///< By cell.
};

} // namespace coil
