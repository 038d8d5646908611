#pragma once

#include "app/desktop/render/sprites/motion.h"

#include <QVarLengthArray>
#include <QVector3D>

namespace coil {

/// Where one face lies in space. One unit is one cell.
struct FacePlacement {
    QVector3D corner; ///< Top left.
    QVector3D east;
    QVector3D south;

    QVector3D normal() const { return QVector3D::crossProduct(south, east); }
    QVector3D along(QVector2D offset) const { return east * offset.x() + south * offset.y(); }
    QVector3D pointAt(QVector2D at) const { return corner + along(at); }
};

/// A point of the floor in space, with its directions there as unit vectors.
struct Basis {
    QVector3D origin;
    QVector3D east;
    QVector3D south;
    QVector3D up;
    float scale = 1; ///< What stands here shrinks by this, where the cells are squeezed.
    float bend = 0;  ///< From 0 on level floor to 1 in the middle of a bevel.

    QVector3D along(QVector2D offset) const { return east * offset.x() + south * offset.y(); }
};

/// A surface laid out round the origin: flat as its map and facing +z, folded into a cube, or bent into a
/// doughnut round the y axis.
class SurfaceLayout {
public:
    /// How far above the doughnut's equator its centre lies, in radians.
    static constexpr float kDoughnutTilt = 0.72F;

    /// A point in space, as a spot and the cells above it.
    struct Located {
        Spot spot;
        float height = 0;
    };
    using Shares = QVarLengthArray<float, 16>;

    SurfaceLayout() = default;
    /// Only a cube can be folded.
    SurfaceLayout(const Surface& surface, bool folded);
    /// The surface must be a torus.
    static SurfaceLayout doughnut(const Surface& surface);

    /// One of the copies that show a flat torus without edges, so far from this one.
    SurfaceLayout repeatAt(QVector2D shift) const;

    /// Rounds a folded cube's edges with a radius of at most half a cell.
    void setBevel(float cells);
    /// Slides the map round a doughnut, until this point of it is at the front.
    void setCentre(QVector2D at) { m_centre = at; }

    const Surface& surface() const { return m_surface; }
    bool isFolded() const { return m_folded; }
    bool isDoughnut() const { return m_tubeRadius > 0; }
    /// It has no border: the faces meet wherever they lead into each other.
    bool isClosed() const { return isFolded() || isDoughnut(); }
    bool isRepeat() const { return m_isRepeat; }
    bool isCurved() const { return !m_cuts[0].empty(); }
    /// Of a doughnut, this is where the flat map would lie.
    const FacePlacement& face(int face) const { return m_faces[face]; }
    QVector2D faceSize() const { return QVector2D(m_surface.faceWidth(), m_surface.faceHeight()); }
    QVector2D mapSize() const { return QVector2D(m_surface.mapWidth(), m_surface.mapHeight()); }
    QVector2D centre() const { return m_centre; }
    /// Of a sphere round the origin that holds all of the floor.
    float radius() const;

    Basis basisAt(int face, QVector2D at) const;
    QVector3D pointAt(const Spot& spot, float height = 0) const;
    /// The inverse, but for bevels. Nothing beside the faces of a flat layout.
    std::optional<Located> locate(QVector3D point) const;
    /// Where a straight line on a face must be cut to follow the floor, rising from 0 to 1.
    Shares cutsBetween(QVector2D from, QVector2D to) const;

    bool operator==(const SurfaceLayout& other) const;

private:
    Basis onDoughnut(QVector2D at) const;

    Surface m_surface;
    bool m_folded = false;
    bool m_isRepeat = false;
    std::array<FacePlacement, 6> m_faces;
    float m_bevel = 0;
    float m_ringRadius = 0; ///< From a doughnut's axis to the middle of its tube.
    float m_tubeRadius = 0;
    QVector2D m_centre;
    std::array<std::vector<float>, 2> m_cuts; ///< By axis, the lines along which the floor bends, in order.
};

} // namespace coil
