#include "app/desktop/render/haunt/shadow_caster.h"

#include <algorithm>
#include <cmath>

namespace coil {
namespace {

constexpr float kSpacing = 1.0F / (ShadowCaster::kSamples - 1); // cells
constexpr int kRaysPerCell = 12; // along a side of the square, for each cell of range
/// How far past the end of a ray a sample still counts as lit, in cells.
constexpr float kTolerance = 0.12F;

/// A step that keeps the pose's heading on the lamp's east.
Pose stepAside(const Surface& surface, Pose from, Heading way) {
    if (from.cell == kNoCell)
        return from;
    const Pose next = surface.step({from.cell, turned(from.heading, indexOf(way))});
    return {next.cell, turned(next.heading, -indexOf(way))};
}

/// The point on a square of side 2 that lies `along` its outline, from 0 to 4.
QVector2D pointOnSquare(float along) {
    const float across = 2 * (along - std::floor(along)) - 1;
    return std::array<QVector2D, 4>{
        {{across, -1}, {1, across}, {-across, 1}, {-1, -across}}}[static_cast<int>(along)];
}

float alongSquare(QVector2D offset) {
    const float x = offset.x();
    const float y = offset.y();
    if (std::abs(y) > std::abs(x))
        return (y < 0 ? 0.5F : 2.5F) - 0.5F * x / y;
    return x == 0 ? 0 : (x > 0 ? 1.5F : 3.5F) + 0.5F * y / x;
}

} // namespace

std::span<const ShadowCaster::CellLight> ShadowCaster::cast(const Scene& scene, const Spot& lamp,
                                                            float range) {
    m_range = range;
    m_reach = static_cast<int>(range) + 1;
    m_raysPerSide = kRaysPerCell * m_reach;
    m_entered.assign((2 * m_reach + 1) * (2 * m_reach + 1), kNoCell);
    m_openings.clear();
    m_lengths.clear();

    const Cell cell = scene.surface().cellAt(placeOf(lamp));
    const FaceCell at = scene.surface().locate(cell);
    for (int ray = 0; ray < 4 * m_raysPerSide; ++ray)
        m_lengths.push_back(follow(scene, {cell}, lamp.at - QVector2D(at.x, at.y),
                                   pointOnSquare((ray + 0.5F) / m_raysPerSide).normalized()));

    m_cellLights.clear();
    for (const auto& [pose, corner] : m_openings) {
        CellLight floor{pose};
        for (int y = 0; y < kSamples; ++y)
            for (int x = 0; x < kSamples; ++x)
                floor.light[y * kSamples + x] = lightAt(corner + QVector2D(x, y) * kSpacing);
        m_cellLights.push_back(floor);
        lightWallsAround(scene, floor);
    }
    return m_cellLights;
}

float ShadowCaster::follow(const Scene& scene, Pose pose, QVector2D within, QVector2D direction) {
    const std::array ways{direction.x() < 0 ? Heading::West : Heading::East,
                          direction.y() < 0 ? Heading::North : Heading::South};
    const QVector2D strides(1 / std::abs(direction.x()), 1 / std::abs(direction.y()));
    QVector2D crossings = strides * QVector2D(direction.x() < 0 ? within.x() : 1 - within.x(),
                                              direction.y() < 0 ? within.y() : 1 - within.y());
    for (int x = 0, y = 0;;) {
        if (std::exchange(m_entered[(y + m_reach) * (2 * m_reach + 1) + x + m_reach], pose.cell) != pose.cell)
            m_openings.push_back({pose, QVector2D(x, y) - within});
        const int axis = crossings.y() < crossings.x();
        const float length = crossings[axis];
        crossings[axis] += strides[axis];
        x += stepX(ways[axis]);
        y += stepY(ways[axis]);
        pose = stepAside(scene.surface(), pose, ways[axis]);
        if (length >= m_range || pose.cell == kNoCell || isOpaque(scene.tiles()[pose.cell]))
            return length;
    }
}

/// The four nearest rays vote, which softens a shadow's edge the more the further it is from the lamp.
float ShadowCaster::lightAt(QVector2D offset) const {
    const float squared = offset.lengthSquared();
    const float distance = std::sqrt(squared) - kTolerance;
    const int rays = 4 * m_raysPerSide;
    const float position = alongSquare(offset) * m_raysPerSide + rays - 1.5F;
    const auto first = static_cast<int>(position);
    const float rest = position - first;
    float votes = 0;
    for (int ray = first % rays; const float weight : {1 - rest, 2 - rest, 1 + rest, rest}) {
        votes += m_lengths[ray] > distance ? weight : 0;
        ray = ray + 1 == rays ? 0 : ray + 1;
    }
    return votes / 4 * std::max(1 - squared / (m_range * m_range), 0.0F);
}

/// A wall takes the light of the floor at its foot, which fades towards its far side.
void ShadowCaster::lightWallsAround(const Scene& scene, CellLight floor) {
    const auto lightWall = [&](Pose pose, int dx, int dy) {
        if (pose.cell == kNoCell || !isOpaque(scene.tiles()[pose.cell]))
            return;
        CellLight& wall = m_cellLights.emplace_back(CellLight{pose});
        for (int y = 0; y < kSamples; ++y) {
            for (int x = 0; x < kSamples; ++x) {
                const int footX = dx == 0 ? x : dx > 0 ? kSamples - 3 : 2;
                const int footY = dy == 0 ? y : dy > 0 ? kSamples - 3 : 2;
                const QVector2D depth(dx * (x * kSpacing - (dx < 0)), dy * (y * kSpacing - (dy < 0)));
                const float fade = std::max(1 - depth.lengthSquared(), 0.0F);
                wall.light[y * kSamples + x] = floor.light[footY * kSamples + footX] * fade;
            }
        }
    };
    for (const Heading way : kHeadings) {
        const Heading next = turned(way, 1);
        const Pose beside = stepAside(scene.surface(), floor.pose, way);
        lightWall(beside, stepX(way), stepY(way));
        lightWall(stepAside(scene.surface(), beside, next), stepX(way) + stepX(next),
                  stepY(way) + stepY(next));
    }
}

} // namespace coil
