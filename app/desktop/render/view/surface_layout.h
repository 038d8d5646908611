#pragma once

#include "core/surface/surface.h"

#include <QVector2D>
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

/// A surface laid out round the origin: folded into a cube, or flat as its map and facing +z.
class SurfaceLayout {
public:
    SurfaceLayout() = default;
    /// Only a cube can be folded.
    SurfaceLayout(const Surface& surface, bool folded);

    const Surface& surface() const { return m_surface; }
    bool isFolded() const { return m_folded; }
    const FacePlacement& face(int face) const { return m_faces[face]; }
    QVector2D faceSize() const { return QVector2D(m_surface.faceWidth(), m_surface.faceHeight()); }
    QVector2D mapSize() const { return QVector2D(m_surface.mapWidth(), m_surface.mapHeight()); }

private:
    Surface m_surface;
    bool m_folded = false;
    std::array<FacePlacement, 6> m_faces;
};

} // namespace coil
