#include "app/desktop/render/cameras/tilted_camera.h"

#include <QtMath>

#include <algorithm>

namespace coil {
namespace {

constexpr float kDegreesPerPixel = 0.25F;
constexpr float kMostTilt = 62;

} // namespace

void TiltedCamera::drag(QVector2D pixels) {
    m_turn -= pixels.x() * kDegreesPerPixel;
    m_tilt = std::clamp(m_tilt - pixels.y() * kDegreesPerPixel, 0.0F, kMostTilt);
}

void TiltedCamera::snap(std::optional<int> face) {
    FlatCamera::snap(face);
    m_turn = 0;
    m_tilt = kRestingTilt;
}

/// It backs away by as much as tilting brings the near edge closer, so that the edge stays in view.
QVector3D TiltedCamera::position() const {
    const QVector3D above = FlatCamera::position();
    const float nearer = above.z() * halfViewTangent() * std::sin(qDegreesToRadians(m_tilt));
    return QVector3D(above.toVector2D()) + rotation() * QVector3D(0, 0, above.z() + nearer);
}

QQuaternion TiltedCamera::rotation() const {
    return QQuaternion::fromAxisAndAngle(0, 0, 1, m_turn) * QQuaternion::fromAxisAndAngle(1, 0, 0, m_tilt);
}

/// At the steepest tilt, the far corners of the view lie less than two diagonals away.
QRectF TiltedCamera::areaInView() const {
    const qreal reach = 2 * viewSize().length() / cellPixels();
    return FlatCamera::areaInView().marginsAdded({reach, reach, reach, reach});
}

} // namespace coil
