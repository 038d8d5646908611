#include "core/surface/clearance.h"

namespace coil {
namespace {

bool entersAgainstArrow(const Terrain& terrain, Place from, Place to) {
    if (!terrain.sorts().hasOneWays())
        return false;
    const Cell cell = terrain.surface().cellAt(to);
    return isOneWay(terrain.tileAt(cell)) && cell != terrain.surface().cellAt(from) &&
           std::abs(turnBetween(angleOf(arrowOf(terrain.tileAt(cell))), to.angle)) > kQuarterTurn;
}

} // namespace

bool fits(const Terrain& terrain, Place centre, int radius) {
    bool isClear = true;
    forEachCellUnder(terrain.surface(), centre, radius, [&](Cell cell) { isClear &= terrain.isFloor(cell); });
    return isClear;
}

std::optional<Place> stepAhead(const Terrain& terrain, Place centre, int radius, int distance) {
    const std::optional<Place> end = ahead(terrain.surface(), centre, distance);
    return end && fits(terrain, *end, radius) && !entersAgainstArrow(terrain, centre, *end) ? end
                                                                                            : std::nullopt;
}

std::optional<Place> exitOfWarp(const Terrain& terrain, Cell from, Place place) {
    const Cell cell = terrain.surface().cellAt(place);
    if (cell == from || terrain.landingOf(cell) == cell)
        return std::nullopt;
    Place exit = terrain.surface().placeOf({terrain.landingOf(cell)});
    exit.angle = place.angle;
    return exit;
}

int clearRun(const Terrain& terrain, Place centre, int radius, int limit) {
    for (int run = 0; run < limit; run += radius)
        if (!stepAhead(terrain, centre, radius, std::min(run + radius, limit)))
            return run;
    return limit;
}

} // namespace coil
