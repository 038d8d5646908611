#pragma once

#include "core/surface/terrain.h"

namespace coil {

/// The floor that can be walked to from any start. Without starts, the largest connected floor.
std::vector<Cell> reachableFloor(const Terrain& terrain, std::span<const Pose> starts);

} // namespace coil
