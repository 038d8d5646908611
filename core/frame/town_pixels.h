#pragma once

#include "core/frame/decals.h"
#include "core/look/fires.h"
#include "core/scene/building.h"

namespace coil {

/// The part of a Frame that marks do not give: buildings, actors, fire, and the flames along each spine.
class TownPixels {
public:
    /// Adds the cells that may look different since the last call to `changed`.
    void update(const IndexedScene& scene, std::vector<Cell>& changed);

    const Fires& fires() const { return m_fires; }

    /// What covers everything else on a cell.
    std::optional<Rgb> actorAt(Cell cell) const { return m_actors.at(cell); }
    Rgb vertebra(const Scene& scene, IndexedScene::Mark mark) const;
    /// What shows where nothing lies on a cell.
    std::optional<Rgb> groundAt(const Scene& scene, Cell cell) const;

private:
    void showBuildings(const IndexedScene& scene, std::vector<Cell>& changed);
    void showActors(const IndexedScene& scene, std::vector<Cell>& changed);
    void showFlames(const IndexedScene& scene, std::vector<Cell>& changed);

    Fires m_fires;
    DecalLayer m_buildings;
    DecalLayer m_actors;
    std::vector<Decal> m_decals; ///< Scratch space.
    std::vector<Rgb> m_flames;   ///< By the id of a body with a spine.
    Tick m_updatedAt = 0;
};

} // namespace coil
