#include "core/rules/terrain/wall_sites.h"

namespace coil::rules {
namespace {

constexpr int kItemClearance = 2; // cells, diagonals too
/// A way round that this many cells do not show counts as none.
constexpr int kMostFlooded = 256;

} // namespace

bool WallSites::accepts(Cell cell, int lane) {
    return m_world.board().freeCells().contains(cell) &&
           std::ranges::count(m_world.setup().level.starts, cell, &Pose::cell) == 0 &&
           !isNearItemOrWarp(cell) && !isInSomeonesWay(cell, lane) && leavesAWayRound(cell);
}

bool WallSites::isInSomeonesWay(Cell cell, int lane) const {
    const Terrain& terrain = m_world.board().terrain();
    const auto isAhead = [&](Pose pose, int length) {
        for (; length > 0 && pose.cell != kNoCell && pose.cell != cell; --length)
            pose = terrain.step(pose);
        return pose.cell == cell;
    };
    return std::ranges::any_of(m_world.snakes(), [&](const Snake& snake) {
        return snake.alive && std::ranges::any_of(kHeadings, [&](Heading heading) {
                   return isAhead({snake.head.cell, heading}, heading == snake.head.heading ? lane : 1);
               });
    });
}

bool WallSites::isNearItemOrWarp(Cell cell) const {
    const Surface& surface = m_world.surface();
    const Place centre = surface.placeOf({cell});
    for (int dy = -kItemClearance; dy <= kItemClearance; ++dy) {
        for (int dx = -kItemClearance; dx <= kItemClearance; ++dx) {
            const auto place = surface.shifted(centre, dx * kUnitsPerCell, dy * kUnitsPerCell);
            if (place && (m_world.board().itemAt(surface.cellAt(*place)) != kNoEntity ||
                          m_world.board().terrain().isWarp(surface.cellAt(*place))))
                return true;
        }
    }
    return false;
}

/// Any route through the cell passes from one of its neighbours to another. If those still reach each other
/// without a warp, which might lead one way only, then every such route has a detour.
bool WallSites::leavesAWayRound(Cell cell) {
    const Terrain& terrain = m_world.board().terrain();
    const auto staysFloor = [&](Cell other) {
        return other != cell && terrain.isFloor(other) && isFirm(terrain.tileAt(other)) &&
               !terrain.isWarp(other);
    };
    std::array<Cell, 4> neighbours{};
    int unreached = 0;
    m_flood.clear();
    for (const Heading side : kHeadings) {
        const Cell neighbour = neighbours[indexOf(side)] = terrain.step({cell, side}).cell;
        if (const Cell beside = terrain.surface().step({cell, side}).cell;
            terrain.mayBeFloor(beside) && !isFirm(terrain.tileAt(beside)))
            return false; // It may be the only way to or from ice, an arrow or a gate.
        if (!staysFloor(neighbour))
            continue;
        const auto isWayOn = [&](Heading heading) {
            return staysFloor(terrain.step({neighbour, heading}).cell);
        };
        if (std::ranges::count_if(kHeadings, isWayOn) < 2)
            return false;
        if (++unreached == 1)
            m_flood.addSource(neighbour);
    }
    const auto isLastNeighbour = [&](Cell other) {
        return (unreached -= std::ranges::count(neighbours, other)) == 0;
    };
    return m_flood.find(staysFloor, isLastNeighbour, kMostFlooded) != kNoCell;
}

} // namespace coil::rules
