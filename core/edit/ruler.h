#pragma once

#include "core/level/level.h"
#include "core/search/a_star.h"
#include "core/search/search_trace.h"

namespace coil {

/// Shortest paths on a level as it was when this was made, over edges and through warps.
class Ruler {
public:
    explicit Ruler(const Level& level);
    Ruler(const Ruler&) = delete;
    Ruler& operator=(const Ruler&) = delete;

    /// The path holds both ends, and is empty when there is no way.
    SearchTrace measure(Cell from, Cell to);

private:
    Terrain m_terrain;
    OpenCells m_open;
    AStar m_search;
    Route m_route;
};

} // namespace coil
