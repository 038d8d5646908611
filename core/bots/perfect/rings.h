#pragma once

#include "core/surface/surface.h"

#include <span>
#include <vector>

namespace coil::perfect {

/// A floor covered with small clockwise rings that share no cell. Most are blocks of 2×2.
struct Rings {
    /// A cell that no ring has room for. A snake may pass through it in place of its twin, which has the same
    /// cells before and after it.
    struct Spare {
        Cell cell;
        Cell twin;
    };

    /// For each cell on a ring, the way to the next.
    std::vector<std::optional<Heading>> onward;
    std::vector<Spare> spares;
};

/// Nothing when some of the floor is left over.
std::optional<Rings> layRings(const Surface& surface, std::span<const Cell> floor);

} // namespace coil::perfect
