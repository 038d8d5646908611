#pragma once

#include "core/surface/geometry.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace coil {

enum class Shape : std::uint8_t { Plane, Torus, Cube };
inline constexpr std::array<std::string_view, 3> kShapeNames{"plane", "torus", "cube"};

constexpr std::string_view nameOf(Shape shape) {
    return kShapeNames[static_cast<int>(shape)];
}

inline constexpr int kMaxFlatSide = 1024;
inline constexpr int kMaxCubeSide = 256;

/// The shape that is played on. It alone knows what lies beyond an edge.
class Surface {
public:
    /// A surface without cells.
    Surface() = default;
    static Surface plane(int width, int height) { return {Shape::Plane, width, height}; }
    static Surface torus(int width, int height) { return {Shape::Torus, width, height}; }
    static Surface cube(int side) { return {Shape::Cube, side, side}; }

    Shape shape() const { return m_shape; }
    int faceCount() const { return m_shape == Shape::Cube ? 6 : 1; }
    int faceWidth() const { return m_width; }
    int faceHeight() const { return m_height; }
    int cellCount() const { return faceCount() * m_width * m_height; }
    /// Something lies beyond each edge.
    bool edgesLeadOn() const { return m_shape != Shape::Plane; }

    /// Whether a column and row lie within a face.
    bool isOnFace(int x, int y) const { return x >= 0 && y >= 0 && x < m_width && y < m_height; }
    Cell cellAt(FaceCell at) const { return (at.face * m_height + at.y) * m_width + at.x; }
    FaceCell locate(Cell cell) const {
        const int row = cell / m_width;
        return {row / m_height, cell % m_width, row % m_height};
    }

    /// One cell ahead, with the heading as the new face sees it. Off a plane the cell is kNoCell.
    Pose step(Pose from) const;

    /// The centre of a cell.
    Place placeOf(Pose pose) const {
        const FaceCell at = locate(pose.cell);
        return {at.x * kUnitsPerCell + kUnitsPerCell / 2, at.y * kUnitsPerCell + kUnitsPerCell / 2,
                angleOf(pose.heading), static_cast<std::uint8_t>(at.face)};
    }
    /// A place exactly on the east or south edge still belongs to its face.
    Cell cellAt(Place place) const {
        return cellAt(FaceCell{place.face, std::min(place.x / kUnitsPerCell, m_width - 1),
                               std::min(place.y / kUnitsPerCell, m_height - 1)});
    }
    Pose poseAt(Place place) const { return {cellAt(place), nearestHeading(place.angle)}; }

    /// The same place in the coordinates of the face beyond an edge, whether or not it lies on that face.
    /// Nothing lies beyond a plane's edges.
    std::optional<Place> beyond(Place place, Heading edge) const;
    /// A place shifted by at most one face along its own face's axes, and carried over any edges on the way.
    std::optional<Place> shifted(Place place, int dx, int dy) const;

    int mapWidth() const { return m_shape == Shape::Cube ? 4 * m_width : m_width; }
    int mapHeight() const { return m_shape == Shape::Cube ? 3 * m_height : m_height; }
    MapPoint mapOrigin(int face) const;
    MapPoint mapPoint(Cell cell) const;
    /// kNoCell outside the map and in the empty parts of a net.
    Cell cellOnMap(MapPoint point) const;

    bool operator==(const Surface&) const = default;

private:
    Surface(Shape shape, int width, int height) : m_shape(shape), m_width(width), m_height(height) {}

    std::optional<Heading> edgePassed(Place place) const;

    Shape m_shape = Shape::Plane;
    int m_width = 0;
    int m_height = 0;
};

} // namespace coil
