#pragma once

#include "core/surface/terrain.h"

namespace coil {

/// The floor that can be walked to from any start. Without starts, the largest connected floor.
/// It heeds one-way tiles, and ice, where only a stop allows a turn. A Tile::ShutGate counts as floor.
std::vector<Cell> reachableFloor(const Terrain& terrain, std::span<const Pose> starts);

} // namespace coil
