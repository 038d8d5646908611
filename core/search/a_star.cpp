#include "core/search/a_star.h"

namespace coil {

AStar::AStar(const Terrain& terrain, const OpenCells& open, bool mayMeetFromGoal)
    : m_terrain(terrain),
      m_open(open),
      m_byRectangles(terrain, open, mayMeetFromGoal),
      m_bySquares(terrain.surface(), open.squares()) {}

bool AStar::find(Cell start, Cell goal, Route& route) {
    route.clear();
    if (goal != start && !m_open.contains(goal))
        return false;
    const FaceCell from = m_terrain.surface().locate(start);
    const FaceCell to = m_terrain.surface().locate(goal);
    return m_terrain.isBarePlane() && m_bySquares.suits(from, to) ? m_bySquares.find(from, to, route)
                                                                  : m_byRectangles.find(from, to, route);
}

} // namespace coil
