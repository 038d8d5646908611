#pragma once

#include "core/level/thing_spec.h"
#include "core/match/world.h"

// A level that has any of these things gets food only from them, and from the `*` on its map.

namespace coil::rules {

extern const RuleSpec kFoodPlaces;
extern const ThingSpec kFoodZone;
extern const ThingSpec kSpawner;
extern const ThingSpec kFoodTrail;

bool hasFoodPlaces(const Level& level);
/// Of spawners and trails.
std::vector<Cell> servedCells(const Level& level);
/// Whether a food trail begins again after its last place.
bool repeats(const Thing& trail);

/// A rectangle on the map, with both corners in it.
struct MapArea {
    MapPoint first;
    MapPoint last;
};
MapArea areaOf(const Surface& surface, const Thing& zone);

// For the rules that scatter food.

bool allowsFood(const World& world, Cell cell);
/// A free cell where the level allows it, or kNoCell.
Cell drawFoodCell(const World& world, Random& random);
/// Takes the cells where the level does not allow it out of a set.
void keepFoodCells(const World& world, CellSet& cells);
/// The items of a figure, less those of spawners and trails.
int scatteredCount(const World& world, Figure figure);

} // namespace coil::rules
