#pragma once

#include "core/match/random.h"
#include "core/surface/surface.h"

#include <vector>

namespace coil::rules {

/// Cells of one face.
struct Area {
    FaceCell corner;
    int width = 0;
    int height = 0;
};

struct Space {
    Area area; ///< Empty for the corridor that runs along every edge of a torus or cube.
    bool isCorridor = false;
    std::vector<Cell> cells;
};

/// The wall between two spaces. A doorway in any of its cells joins those two and no others.
struct Partition {
    std::array<int, 2> spaces{};
    std::vector<Cell> cells;
};

/// Rooms and corridors with walls one cell thick between them, and no doorways yet.
struct FloorPlan {
    std::vector<Space> spaces; ///< None if the surface is too small for walls.
    std::vector<Partition> partitions;
};

FloorPlan drawFloorPlan(const Surface& surface, Random& random);

} // namespace coil::rules
