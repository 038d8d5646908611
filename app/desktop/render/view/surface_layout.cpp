#include "app/desktop/render/view/surface_layout.h"

#include "core/surface/cube_faces.h"

namespace coil {
namespace {

QVector3D vectorOf(Axis axis) {
    return QVector3D(axis.x, axis.y, axis.z);
}

} // namespace

SurfaceLayout::SurfaceLayout(const Surface& surface, bool folded)
    : m_surface(surface), m_folded(folded && surface.shape() == Shape::Cube) {
    for (int index = 0; index < surface.faceCount(); ++index) {
        const CubeFace& lie = kCubeFaces[m_folded ? index : 0];
        FacePlacement& face = m_faces[index];
        face.east = vectorOf(lie.east);
        face.south = vectorOf(lie.south);
        const MapPoint origin = surface.mapOrigin(index);
        face.corner = m_folded ? (face.normal() - face.east - face.south) * (surface.faceWidth() / 2.0F)
                               : face.along(QVector2D(origin.x, origin.y) - mapSize() / 2);
    }
}

} // namespace coil
