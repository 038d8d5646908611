#pragma once

#include "core/surface/free_travel.h"
#include "core/surface/terrain.h"

// Round things among square walls. Lengths are in fixed-point units.

namespace coil {

/// Calls `visit(Cell)` for the cells that a disc overlaps. A cell is kNoCell beyond a plane's edge.
template <class Visit>
void forEachCellUnder(const Surface& surface, Place centre, int radius, Visit visit) {
    const auto gap = [](int toCentre) { return std::max(std::abs(toCentre) - kUnitsPerCell / 2, 0); };
    forEachCellNear(surface, centre, radius, [&](Cell cell, Vector2 way) {
        if (Vector2{gap(way.x), gap(way.y)}.isShorterThan(radius))
            visit(cell);
    });
}

/// Whether a disc lies wholly on floor.
bool fits(const Terrain& terrain, Place centre, int radius);

/// Where a disc is after going straight on. Empty unless it fits there, or if its centre comes onto a one-way
/// tile with any motion against the arrow. What it passes is not looked at.
std::optional<Place> stepAhead(const Terrain& terrain, Place centre, int radius, int distance);

/// Where a disc that has come from a cell to a place comes out, if it has entered a warp there.
std::optional<Place> exitOfWarp(const Terrain& terrain, Cell from, Place place);

/// How far a disc can go straight on, up to a limit. It is measured in steps of the radius.
int clearRun(const Terrain& terrain, Place centre, int radius, int limit);

} // namespace coil
