#include "core/bots/blaze/lasso_planner.h"

#include "core/surface/free_travel.h"

namespace coil {
namespace {

constexpr std::array kRadii{0, 4, 7, 11, 16, 23, 32}; // cells
/// What each lasso costs beyond its own length and the way there, in cells. It favours a few large ones.
constexpr int kOverhead = 80;
/// No disc covers the cells this near to a plane's edge, which leaves a way round it.
constexpr int kLane = 2;

bool isInLane(const Surface& surface, Cell cell) {
    const FaceCell at = surface.locate(cell);
    return surface.shape() == Shape::Plane &&
           std::min({at.x, at.y, surface.faceWidth() - 1 - at.x, surface.faceHeight() - 1 - at.y}) < kLane;
}

} // namespace

void LassoPlanner::improve(Lasso& best, Place head, int length, std::span<const EntityId> standing,
                           Place centre, Heading bearing) {
    const Surface& surface = m_world.surface();
    for (const int radius : kRadii) {
        if (!trace(centre, radius * kUnitsPerCell, bearing, length))
            continue;
        m_places.clear();
        std::int64_t nearest = std::numeric_limits<std::int64_t>::max();
        for (const Cell cell : m_trial.cells)
            nearest = std::min(
                nearest, wayBetween(surface, head, m_places.emplace_back(surface.placeOf({cell}))).squared());
        m_inside.surround(m_places);
        m_trial.prey.clear();
        std::ranges::copy_if(standing, std::back_inserter(m_trial.prey),
                             [this](EntityId id) { return m_inside.contains(m_world.scene()[id].place); });
        const auto cost = kOverhead + squareRoot(nearest) / kUnitsPerCell + std::ssize(m_trial.cells);
        m_trial.merit = static_cast<int>(100'000 * std::ssize(m_trial.prey) / cost);
        if (m_trial.merit > best.merit)
            std::swap(best, m_trial);
    }
}

/// Walks out from the centre to the first open cell, and then on with its right hand on the wall.
bool LassoPlanner::trace(Place centre, int radius, Heading bearing, int length) {
    const Surface& surface = m_world.surface();
    const Terrain& terrain = m_world.board().terrain();
    const auto isOpen = [&](Cell cell) {
        return terrain.isFloor(cell) && !terrain.isWarp(cell) &&
               (!areWithin(surface, centre, surface.placeOf({cell}), radius) || isInLane(surface, cell));
    };
    Pose start{surface.cellAt(centre), bearing};
    for (int steps = 0; !isOpen(start.cell); ++steps)
        if (start = surface.step(start); start.cell == kNoCell || steps > length)
            return false;
    start.heading = turned(start.heading, 1);

    std::vector<Cell>& cells = m_trial.cells;
    const auto enter = [&cells](Pose pose) { // A dead end is left out.
        if (cells.size() > 1 && cells[cells.size() - 2] == pose.cell)
            cells.pop_back();
        else
            cells.push_back(pose.cell);
        return pose;
    };
    cells.assign(1, start.cell);
    for (Pose pose = start; std::ssize(cells) <= length;) {
        if (const Pose next = surface.step(pose); !isOpen(next.cell)) {
            pose.heading = turned(pose.heading, -1);
        } else {
            pose = enter(next);
            if (const Pose corner = surface.step({pose.cell, turned(pose.heading, 1)}); isOpen(corner.cell))
                pose = enter(corner);
        }
        if (pose == start)
            return cells.size() > 4;
    }
    return false;
}

} // namespace coil
