#include "core/bots/perfect/compactness.h"

namespace coil::perfect {

Compactness::Compactness(const Terrain& terrain, const PathHistory& history, Cell cell, MoveNumber tail) {
    const auto length = static_cast<int>(history.now() - tail + 1);
    const auto touch = [&](Cell neighbour, int weight) {
        if (!terrain.isFloor(neighbour)) {
            m_fixed += weight * kWall;
            return cell;
        }
        if (const MoveNumber life = history.lastVisit(neighbour) - tail; life >= 0)
            m_fixed += weight * (kTailEnd + (kHeadEnd - kTailEnd) * static_cast<int>(life) / length);
        return neighbour;
    };
    for (const Heading heading : kHeadings) {
        const Pose side = terrain.step({cell, heading});
        const Cell corner =
            side.cell == kNoCell ? kNoCell : terrain.step({side.cell, turned(side.heading, 1)}).cell;
        m_sides[indexOf(heading)] = touch(side.cell, kSideWeight);
        m_corners[indexOf(heading)] = touch(corner, 1);
    }
}

} // namespace coil::perfect
