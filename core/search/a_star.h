#pragma once

#include "core/search/rectangle_search.h"
#include "core/search/square_search.h"

namespace coil {

/// Shortest routes on any terrain. Nothing is worked out beforehand, so the open cells may change between
/// any two searches. Each search picks the faster of two ways to take in many cells at once.
class AStar {
public:
    /// Both must outlive the search. The flag is as for RectangleSearch.
    AStar(const Terrain& terrain, const OpenCells& open, bool mayMeetFromGoal = true);

    /// Overwrites the route, and says whether there is one. The start need not be open, as under a head.
    bool find(Cell start, Cell goal, Route& route);

private:
    const Terrain& m_terrain;
    const OpenCells& m_open;
    RectangleSearch m_byRectangles;
    SquareSearch m_bySquares;
};

} // namespace coil
