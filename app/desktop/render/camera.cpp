#include "app/desktop/render/camera.h"

#include <QtMath>

namespace coil {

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
