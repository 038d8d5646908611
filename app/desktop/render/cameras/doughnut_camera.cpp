#include "app/desktop/render/cameras/doughnut_camera.h"

#include "core/look/blinking.h"

#include <QtMath>

namespace coil {
namespace {

/// The doughnut's half width and half height on screen, in its radius, with room for what stands on it.
constexpr QVector2D kDoughnutExtent(1.08F, 0.9F);
/// The near side looks larger, so the middle of the picture lies this many radii below the hole.
constexpr float kNearSideDrop = 0.14F;
constexpr float kIdleTurnSeconds = 50;
constexpr float kSlowestDrift = 0.1F; // cells a second
constexpr float kMostDoughnutZoom = 8;
constexpr float kCellsBeforeHead = 1.5F;

// Seconds.
constexpr float kSlideLag = 0.22F;
constexpr float kDriftLag = 0.45F;
constexpr float kNearingLag = 0.07F;
constexpr float kRestAfterSlide = 1.2F;

} // namespace

void DoughnutCamera::update(const Subject& subject, float elapsed) {
    m_zoom = std::lerp(m_zoom, m_wantedZoom, approach(elapsed, kNearingLag));
    m_span = subject.isFollowing && subject.span == 0 ? readableSpan() : spanAfter(m_span, subject, elapsed);
    if (m_isHeld)
        return;
    m_restLeft -= elapsed;
    m_drift *=
        subject.reducesMotion || m_drift.length() < kSlowestDrift ? 0 : 1 - approach(elapsed, kDriftLag);
    const QVector2D size = layout().faceSize();
    if (subject.head && m_restLeft <= 0) {
        const QVector2D way = subject.head->offset(kCellsBeforeHead, 0).at - layout().centre();
        const QVector2D shortest(std::remainder(way.x(), size.x()), std::remainder(way.y(), size.y()));
        // A fast head must not get round to the far side.
        const float lag = std::min(kSlideLag, size.y() / (12 * std::max(subject.speed, 1.0F)));
        slideBy(shortest * (std::exchange(m_isPlaced, true) ? approach(elapsed, lag) : 1));
    } else if (!subject.isFollowing && !m_wasTouched && !subject.reducesMotion) {
        slideBy(size * elapsed / kIdleTurnSeconds);
    } else {
        slideBy(m_drift * elapsed);
    }
}

void DoughnutCamera::drag(QVector2D pixels) {
    m_isHeld = m_wasTouched = true;
    slideBy(-pixels / cellPixels());
}

void DoughnutCamera::release(QVector2D pixelsPerSecond) {
    m_isHeld = false;
    m_drift = -pixelsPerSecond / cellPixels();
    m_restLeft = kRestAfterSlide;
}

void DoughnutCamera::zoom(float factor) {
    m_wantedZoom = std::clamp(m_wantedZoom * factor, 0.5F, kMostDoughnutZoom);
}

void DoughnutCamera::snap(std::optional<int> /*face*/) {
    m_wantedZoom = 1;
    m_drift = {};
}

bool DoughnutCamera::isMoving() const {
    return !m_drift.isNull() || std::abs(m_wantedZoom - m_zoom) > 1e-3F;
}

/// From afar it looks at the hole, and from close by at the front.
QVector3D DoughnutCamera::position() const {
    const QVector3D back = rotation() * QVector3D(0, 0, 1);
    const float distance = focalLength() / cellPixels();
    const QVector3D beforeHole =
        back * QVector3D::dotProduct(front(), back) - QVector3D(0, kNearSideDrop * layout().radius(), 0);
    return front() + (beforeHole - front()) * ramp(distance / wholeDistance(), 0.5F, 1) + back * distance;
}

QQuaternion DoughnutCamera::rotation() const {
    return QQuaternion::fromAxisAndAngle(1, 0, 0, -qRadiansToDegrees(SurfaceLayout::kDoughnutTilt));
}

float DoughnutCamera::cellPixels() const {
    const float forSpan = m_span > 0 ? shorterSide() / std::min(m_span, readableSpan()) : 0;
    return std::max(focalLength() / wholeDistance(), forSpan) * m_zoom;
}

/// Any part of the map may show.
QRectF DoughnutCamera::areaInView() const {
    const QVector2D half = layout().mapSize() / 2;
    return {(-half).toPointF(), half.toPointF()};
}

void DoughnutCamera::slideBy(QVector2D cells) {
    const QVector2D turns = (layout().centre() + cells) / layout().faceSize();
    m_doughnut.setCentre((turns - QVector2D(std::floor(turns.x()), std::floor(turns.y()))) *
                         layout().faceSize());
}

float DoughnutCamera::wholeDistance() const {
    const QVector2D distances = kDoughnutExtent * layout().radius() * 2 * focalLength() / viewSize();
    return std::max(distances.x(), distances.y()) - 0.55F * layout().radius();
}

} // namespace coil
