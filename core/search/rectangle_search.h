#pragma once

#include "core/search/distance.h"
#include "core/search/distance_field.h"
#include "core/search/open_cells.h"
#include "core/search/route.h"

namespace coil {

/// A* for any terrain that takes in a whole rectangle at a time: a run of open cells in a row, with the rows
/// above and below that have the very same run. Within it every distance is known at once, so only the
/// openings in its sides are queued.
///
/// Among warps, no estimate says much. So on a large map with warps a long search may be met by a second one
/// from the goal, and drop the visits that this shows to lie on no shortest route. It then finds the very
/// route that it would have found alone, unless alone it would have started again by single cells.
class RectangleSearch {
public:
    /// Both must outlive the search.
    RectangleSearch(const Terrain& terrain, const OpenCells& open, bool mayMeetFromGoal);

    bool find(FaceCell start, FaceCell goal, Route& route);

private:
    template <bool IsBarePlane>
    class Pass;

    const Terrain& m_terrain;
    const OpenCells& m_open;
    GoalDistance m_distance;
    /// A ring of stacks of waiting visits, one for each estimate of the whole route's length.
    std::vector<int> m_queues;
    /// By a rectangle's first cell, its latest visit plus m_base. Earlier searches left only less than
    /// m_base.
    std::vector<int> m_latest;
    int m_base = 1;
    std::optional<DistanceField> m_toGoal; ///< Only on a large map with warps.
};

} // namespace coil
