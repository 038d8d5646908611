#pragma once

#include "core/surface/terrain.h"

namespace coil {

/// The fewest steps between two cells of a surface without walls or warps.
int stepsBetween(const Surface& surface, FaceCell from, FaceCell to);

inline int stepsBetween(const Surface& surface, Cell from, Cell to) {
    return stepsBetween(surface, surface.locate(from), surface.locate(to));
}

/// A lower bound on the steps to one goal, through any warps. One move lowers it by at most one.
class GoalDistance {
public:
    /// The terrain must outlive this.
    explicit GoalDistance(const Terrain& terrain);

    void aimAt(FaceCell goal);
    int from(FaceCell cell) const;

private:
    const Surface& m_surface;
    std::vector<FaceCell> m_entries; ///< Of all warps.
    std::vector<FaceCell> m_exits;
    FaceCell m_goal;
    int m_fromNearestExit = 0;
};

} // namespace coil
