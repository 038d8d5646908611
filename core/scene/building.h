#pragma once

#include "core/scene/scene.h"
#include "core/surface/free_travel.h"

namespace coil {

// Ruins count too.
inline bool firesIce(const Entity& prop) {
    return prop.figure() == Figure::IceTower || prop.figure() == Figure::Keep;
}
inline bool isStone(const Entity& prop) {
    return prop.figure() == Figure::StoneBuilding || firesIce(prop);
}
inline bool isBuilding(const Entity& prop) {
    return prop.figure() == Figure::WoodenBuilding || isStone(prop);
}

inline bool isStanding(const Entity& building) {
    return building[Field::State] == 0;
}
/// In cells, and within reason whatever a replay says.
inline int sideOf(const Entity& building) {
    return std::clamp(building[Field::Value], 1, 32);
}

/// Calls `visit(Cell)` for the cells that a building stands on, widened by a margin of cells all round. A
/// cell is kNoCell beyond a plane's edge.
template <class Visit>
void forEachCellOf(const Surface& surface, const Entity& building, int margin, Visit visit) {
    forEachCellNear(surface, building.place, (sideOf(building) + 2 * margin) * kUnitsPerCell / 2,
                    [&visit](Cell cell, Vector2 /*way*/) { visit(cell); });
}

/// A building keeps its id for the whole match.
inline std::vector<EntityId> buildingsOf(const Scene& scene) {
    std::vector<EntityId> buildings;
    for (EntityId id = kStage + 1; id < std::ssize(scene.entities()); ++id)
        if (isBuilding(scene[id]))
            buildings.push_back(id);
    return buildings;
}

} // namespace coil
