#include "app/desktop/render/solid/view_volume.h"

#include <QtMath>

namespace coil {

ViewVolume::ViewVolume(const SurfaceLayout& layout, QVector3D eye, const QQuaternion& rotation,
                       float fieldOfView, QSizeF size)
    : m_layout(layout),
      m_eye(eye),
      m_right(rotation * QVector3D(1, 0, 0)),
      m_up(rotation * QVector3D(0, 1, 0)),
      m_ahead(rotation * QVector3D(0, 0, -1)),
      m_size(size.width(), size.height()),
      m_slopes(m_size / m_size.y() * std::tan(qDegreesToRadians(fieldOfView / 2))) {}

bool ViewVolume::shows(const Basis& basis, float reach) const {
    const QVector3D way = basis.origin - m_eye;
    const QVector2D limits =
        m_slopes * (QVector3D::dotProduct(way, m_ahead) + reach) + QVector2D(reach, reach);
    if (std::abs(QVector3D::dotProduct(way, m_right)) > limits.x() ||
        std::abs(QVector3D::dotProduct(way, m_up)) > limits.y())
        return false;
    const float away = QVector3D::dotProduct(way, basis.up);
    if (away <= 0)
        return true;
    if (m_layout.isDoughnut()) // The line of sight passes this deep through its tube.
        return m_layout.faceSize().y() / 13 * away * away / way.lengthSquared() < reach;
    return !m_layout.isFolded() || !isBehindCube(basis.origin, reach);
}

/// Whether the line to the eye passes through a cube that is smaller by the reach all round.
bool ViewVolume::isBehindCube(QVector3D point, float reach) const {
    const float half = m_layout.faceSize().x() / 2 - reach;
    float enters = 0;
    float leaves = 1;
    for (const int axis : {0, 1, 2}) {
        const float way = m_eye[axis] - point[axis];
        const float nearSide = std::copysign(half, -way);
        enters = std::max(enters, (nearSide - point[axis]) / way);
        leaves = std::min(leaves, (-nearSide - point[axis]) / way);
    }
    return half > 0 && enters < leaves;
}

QVector3D ViewVolume::rayThrough(QPointF pixel) const {
    const QVector2D slopes = (2 * QVector2D(pixel) / m_size - QVector2D(1, 1)) * m_slopes;
    return (m_ahead + m_right * slopes.x() - m_up * slopes.y()).normalized();
}

} // namespace coil
