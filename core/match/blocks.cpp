#include "core/match/blocks.h"

namespace coil {

std::optional<Place> stepped(const Surface& surface, Place place, int steps) {
    const Heading heading = nearestHeading(place.angle);
    return surface.shifted(place, steps * kUnitsPerStep * stepX(heading),
                           steps * kUnitsPerStep * stepY(heading));
}

Footprint::Footprint(const Surface& surface, Place place) {
    const Offset offset = offsetOf(place);
    const int dx = std::clamp(offset.x, -1, 1);
    const int dy = std::clamp(offset.y, -1, 1);
    m_patches[0] = {surface.cellAt(place), offset};
    if (dx != 0)
        addNeighbour(surface, place, dx, 0);
    if (dy != 0)
        addNeighbour(surface, place, 0, dy);
    if (dx != 0 && dy != 0)
        addNeighbour(surface, place, dx, dy);
}

void Footprint::addNeighbour(const Surface& surface, Place place, int dx, int dy) {
    const Offset offset = offsetOf(place);
    Patch patch{kNoCell, {offset.x - dx * kBlocksPerCell, offset.y - dy * kBlocksPerCell}};
    place.angle = 0; // Afterwards it tells how the neighbour's face is turned against this one.
    if (const auto there = surface.shifted(place, dx * kUnitsPerCell, dy * kUnitsPerCell)) {
        patch.cell = surface.cellAt(*there);
        // Only three cells meet at a cube's corner.
        if (std::ranges::count(*this, patch.cell, &Patch::cell) > 0)
            return;
        for (int turn = 0; turn < there->angle / kQuarterTurn; ++turn)
            patch.centre = {-patch.centre.y, patch.centre.x};
    }
    m_patches[m_count++] = patch;
}

} // namespace coil
