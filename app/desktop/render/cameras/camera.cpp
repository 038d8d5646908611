#include "app/desktop/render/cameras/camera.h"

#include "core/look/blinking.h"

#include <QPolygonF>
#include <QtMath>

namespace coil {

bool Camera::sees(int face) const {
    return QVector3D::dotProduct(position() - m_layout.face(face).corner, m_layout.face(face).normal()) > 0;
}

QRect Camera::cellsInView(int face) const {
    const QRectF area = areaInView();
    const QRect wholeFace(0, 0, m_layout.surface().faceWidth(), m_layout.surface().faceHeight());
    if (area.isEmpty()) {
        const std::optional<QRectF> footprint = footprintOn(m_layout.face(face));
        return footprint ? (*footprint & wholeFace).toAlignedRect() : wholeFace;
    }
    const QVector3D corner = m_layout.face(face).corner;
    QRect cells = QRectF(area.left() - corner.x(), corner.y() - area.bottom(), area.width(), area.height())
                      .toAlignedRect();
    if (isEndless() && (cells.left() < 0 || cells.right() > wholeFace.right()))
        cells.setRect(0, cells.top(), wholeFace.width(), cells.height());
    if (isEndless() && (cells.top() < 0 || cells.bottom() > wholeFace.bottom()))
        cells.setRect(cells.left(), 0, cells.width(), wholeFace.height());
    return cells;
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

Angle Camera::angleAlong(Place place, QVector2D onScreen) const {
    Spot spot = spotOf(place);
    spot.angle = 0;
    const QVector2D east(pixelOf(spot.offset(1, 0)) - pixelOf(spot));
    const QVector2D south(pixelOf(spot.offset(0, 1)) - pixelOf(spot));
    // Solves x * east + y * south = onScreen. The area is negative on a face that is seen from behind.
    const auto area = [](QVector2D a, QVector2D b) { return a.x() * b.y() - a.y() * b.x(); };
    const float sense = std::copysign(1.0F, area(east, south));
    spot.angle = std::atan2(sense * area(east, onScreen), sense * area(onScreen, south));
    return placeOf(spot).angle;
}

std::optional<Angle> Camera::angleTowards(Place place, QPointF pixel) const {
    const QVector2D way(pixel - pixelOf(spotOf(place)));
    return way.length() < cellPixels() / 2 ? std::nullopt : std::optional(angleAlong(place, way));
}

QPointF Camera::pixelOf(const Spot& spot) const {
    QVector3D point =
        m_layout.isDoughnut() ? m_layout.pointAt(spot) : m_layout.face(spot.face).pointAt(spot.at);
    point += QVector3D(wayToRepeat(point.toVector2D(), focus().toVector2D()));
    const QVector3D seen = rotation().conjugated() * (point - position());
    return (m_viewSize / 2 + QVector2D(-seen.x(), seen.y()) * focalLength() / seen.z()).toPointF();
}

QVector2D Camera::wayToRepeat(QVector2D point, QVector2D nearTo) const {
    const QVector2D maps = (nearTo - point) / m_layout.mapSize();
    return isEndless() ? QVector2D(std::round(maps.x()), std::round(maps.y())) * m_layout.mapSize()
                       : QVector2D();
}

float Camera::spanAfter(float span, const Subject& subject, float elapsed) {
    constexpr float kLag = 0.8F; // seconds
    if (!subject.head)
        return subject.isFollowing ? span : 0;
    return span == 0 || subject.hasJumped ? subject.span
                                          : std::lerp(span, subject.span, approach(elapsed, kLag));
}

std::optional<QRectF> Camera::footprintOn(const FacePlacement& face) const {
    /// For what stands on cells just out of view.
    constexpr qreal kSpare = 2;
    const QVector3D eye = position() - face.corner;
    const QQuaternion turn = rotation();
    QPolygonF corners;
    for (const QVector2D corner : {QVector2D(-1, -1), QVector2D(1, -1), QVector2D(1, 1), QVector2D(-1, 1)}) {
        const QVector3D ray = turn * QVector3D(corner * m_viewSize / 2, -focalLength());
        const float way =
            -QVector3D::dotProduct(eye, face.normal()) / QVector3D::dotProduct(ray, face.normal());
        if (!std::isfinite(way) || way <= 0)
            return std::nullopt;
        const QVector3D hit = eye + ray * way;
        corners.append({QVector3D::dotProduct(hit, face.east), QVector3D::dotProduct(hit, face.south)});
    }
    return corners.boundingRect().marginsAdded({kSpare, kSpare, kSpare, kSpare});
}

float Camera::halfViewTangent() const {
    return std::tan(qDegreesToRadians(fieldOfView() / 2));
}

/// A small view is one of several, whose players sit further from the screen.
float Camera::readableSpan() const {
    return shorterSide() / std::lerp(11.0F, 6.5F, ramp(shorterSide(), 400, 660));
}

} // namespace coil
