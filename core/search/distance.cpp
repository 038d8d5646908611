#include "core/search/distance.h"

#include "core/surface/cube_faces.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace coil {
namespace {

/// With more entries than this, measuring the way to each costs more than it saves.
constexpr std::size_t kMostEntriesMeasured = 16;

/// A cell's centre in half cells from the centre of the cube.
std::array<int, 3> inSpace(FaceCell at, int side) {
    const CubeFace& face = kCubeFaces[at.face];
    const int east = 2 * at.x + 1 - side;
    const int south = 2 * at.y + 1 - side;
    return {face.normal.x * side + face.east.x * east + face.south.x * south,
            face.normal.y * side + face.east.y * east + face.south.y * south,
            face.normal.z * side + face.east.z * east + face.south.z * south};
}

/// Each step, over an edge too, moves two half cells along the axes of space. Only between opposite faces
/// must a route double back: out to the edge that is nearest to either end, and in again.
int stepsOnCube(int side, FaceCell from, FaceCell to) {
    const auto a = inSpace(from, side);
    const auto b = inSpace(to, side);
    const int straight = (std::abs(a[0] - b[0]) + std::abs(a[1] - b[1]) + std::abs(a[2] - b[2])) / 2;
    if (kCubeFaces[from.face].normal != -kCubeFaces[to.face].normal)
        return straight;
    const auto [least, most] = std::minmax({from.x, from.y, to.x, to.y});
    return straight + 2 * std::min(least, side - 1 - most) + 1;
}

int stepsToNearest(const Surface& surface, FaceCell from, std::span<const FaceCell> cells) {
    int nearest = std::numeric_limits<int>::max();
    for (const FaceCell cell : cells)
        nearest = std::min(nearest, stepsBetween(surface, from, cell));
    return nearest;
}

} // namespace

int stepsBetween(const Surface& surface, FaceCell from, FaceCell to) {
    if (from.face != to.face)
        return stepsOnCube(surface.faceWidth(), from, to);
    const int dx = std::abs(from.x - to.x);
    const int dy = std::abs(from.y - to.y);
    if (surface.shape() != Shape::Torus)
        return dx + dy;
    return std::min(dx, surface.faceWidth() - dx) + std::min(dy, surface.faceHeight() - dy);
}

GoalDistance::GoalDistance(const Terrain& terrain) : m_surface(terrain.surface()) {
    const auto add = [this](Cell entry, Cell exit) {
        m_entries.push_back(m_surface.locate(entry));
        m_exits.push_back(m_surface.locate(exit));
    };
    for (const Warp& warp : terrain.warps()) {
        add(warp.from, warp.to);
        if (!warp.oneWay)
            add(warp.to, warp.from);
    }
}

void GoalDistance::aimAt(FaceCell goal) {
    m_goal = goal;
    m_fromNearestExit = stepsToNearest(m_surface, goal, m_exits);
}

/// A route through warps must walk to some entry, and from some exit.
int GoalDistance::from(FaceCell cell) const {
    const int direct = stepsBetween(m_surface, cell, m_goal);
    if (direct <= m_fromNearestExit)
        return direct;
    const int toEntry =
        m_entries.size() > kMostEntriesMeasured ? 0 : stepsToNearest(m_surface, cell, m_entries);
    return std::min(direct, toEntry + m_fromNearestExit);
}

} // namespace coil
