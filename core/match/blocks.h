#pragma once

#include "core/scene/vocabulary.h"
#include "core/surface/surface.h"

#include <algorithm>
#include <cstdlib>

// The geometry of ribbons. A block is a square one cell wide, a whole number of steps from a cell's centre.
// A step is a fifth of a cell, so no block's centre lies on the border between two cells.

namespace coil {

inline constexpr int kUnitsPerStep = kUnitsPerCell / kBlocksPerCell;

/// Steps east and south of a cell's centre.
struct Offset {
    int x = 0;
    int y = 0;

    constexpr int along(Heading heading) const { return x * stepX(heading) + y * stepY(heading); }

    bool operator==(const Offset&) const = default;
};

/// From the centre of the cell that the place lies in.
constexpr Offset offsetOf(Place place) {
    return {place.x % kUnitsPerCell / kUnitsPerStep - kBlocksPerCell / 2,
            place.y % kUnitsPerCell / kUnitsPerStep - kBlocksPerCell / 2};
}

/// By how many steps two squares overlap, along the axis on which that is least. Not positive if they do not.
inline int overlapOf(Offset first, Offset second) {
    return kBlocksPerCell - std::max(std::abs(first.x - second.x), std::abs(first.y - second.y));
}

/// Some steps further in the place's own direction, over any edge. Nothing lies beyond a plane's.
std::optional<Place> stepped(const Surface& surface, Place place, int steps);

/// One cell that a block touches, and where the block's centre lies as that cell's face sees it.
struct Patch {
    Cell cell = kNoCell; ///< kNoCell beyond a plane's edge.
    Offset centre;
};

/// The one to four cells that a block touches. Two blocks that overlap share at least one of them.
class Footprint {
public:
    Footprint(const Surface& surface, Place place);

    const Patch* begin() const { return m_patches.data(); }
    const Patch* end() const { return begin() + m_count; }

private:
    void addNeighbour(const Surface& surface, Place place, int dx, int dy);

    std::array<Patch, 4> m_patches;
    int m_count = 1;
};

} // namespace coil
