#pragma once

#include "core/match/world.h"

namespace coil::rules {

/// The town, and the win for destroying it.
extern const RuleSpec kBuildings;

extern const ThingSpec kWoodenBuilding;
extern const ThingSpec kStoneBuilding;

Thing buildingAt(const ThingSpec& material, Cell cell, int side);
/// A level's buildings, whichever rule declares them, as they stand when a match opens, in its order.
std::vector<Entity> buildingEntities(const Level& level);

} // namespace coil::rules
