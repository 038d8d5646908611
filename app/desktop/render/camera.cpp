#include "app/desktop/render/camera.h"

#include <QtMath>

namespace coil {

bool Camera::sees(int face) const {
    return QVector3D::dotProduct(position() - m_layout.face(face).corner, m_layout.face(face).normal()) > 0;
}

QRect Camera::cellsInView(int face) const {
    const QRectF area = areaInView();
    if (area.isEmpty())
        return {0, 0, m_layout.surface().faceWidth(), m_layout.surface().faceHeight()};
    const QVector3D corner = m_layout.face(face).corner;
    return QRectF(area.left() - corner.x(), corner.y() - area.bottom(), area.width(), area.height())
        .toAlignedRect();
}

float Camera::screenAngle(int face) const {
    const FacePlacement& placement = m_layout.face(face);
    const QQuaternion squaring = QQuaternion::rotationTo(rotation() * QVector3D(0, 0, 1), placement.normal());
    const QVector3D right = squaring * (rotation() * QVector3D(1, 0, 0));
    return std::atan2(QVector3D::dotProduct(right, placement.south),
                      QVector3D::dotProduct(right, placement.east));
}

Heading Camera::headingOnFace(int face, Heading onScreen) const {
    return turned(onScreen, qRound(qRadiansToDegrees(screenAngle(face)) / 90));
}

float Camera::halfViewTangent() {
    return std::tan(qDegreesToRadians(kFieldOfView / 2));
}

} // namespace coil
