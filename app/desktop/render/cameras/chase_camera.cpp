#include "app/desktop/render/cameras/chase_camera.h"

#include "core/look/blinking.h"
#include "core/surface/free_travel.h"

#include <numbers>

namespace coil {
namespace {

// Degrees.
constexpr float kChaseFieldOfView = 42;
constexpr float kChaseTilt = 46;
constexpr float kTiltOverEdge = 16;
constexpr float kGlancePerPixel = 0.3F;

// Cells.
constexpr float kClosestSpan = 13;
constexpr float kEdgeRounding = 7;
constexpr float kTipsAhead = 4;

/// Of the span that a view from above needs, since this one sees further ahead.
constexpr float kShareOfSpan = 0.75F;
/// How far ahead of the head it looks, in spans.
constexpr float kFocusAhead = 0.16F;

// Seconds.
constexpr float kTravelInSpan = 0.35F;
constexpr float kHeadLag = 0.05F;
constexpr float kTurnLag = 0.1F;
constexpr float kWatchersTurnLag = 0.2F;
constexpr float kSpanLag = 0.8F;
constexpr float kGlanceLag = 0.12F;

} // namespace

ChaseCamera::ChaseCamera(const SurfaceLayout& layout)
    : Camera(layout), m_head(layout.face(0).pointAt(layout.faceSize() / 2)), m_span(kClosestSpan) {
    m_tilt.jumpTo(kChaseTilt);
}

void ChaseCamera::update(const Subject& subject, float elapsed) {
    m_zoom = std::lerp(m_zoom, m_wantedZoom, approach(elapsed, kGlanceLag));
    m_glance *= m_isHeld ? 1 : 1 - approach(elapsed, kGlanceLag);
    if (!subject.head)
        return;

    const FacePlacement& face = layout().face(subject.head->face);
    const QVector3D head = face.pointAt(subject.head->at);
    m_head += QVector3D(wayToRepeat(m_head.toVector2D(), head.toVector2D()));
    // After a warp or a new life, flying there would show less than a cut does.
    const bool cuts =
        !std::exchange(m_isPlaced, true) || subject.hasJumped || m_head.distanceToPoint(head) > m_span;
    const auto share = [&](float lag) { return cuts ? 1 : approach(elapsed, lag); };
    m_head += (head - m_head) * share(kHeadLag);
    const float span = std::max(kClosestSpan + kTravelInSpan * subject.speed,
                                kShareOfSpan * std::min(subject.span, readableSpan()));
    m_span = std::lerp(m_span, span, share(kSpanLag));

    const QVector3D forward = face.along(subject.head->forward());
    const QVector3D up = layout().isFolded() ? upAhead(*subject.head, subject.speed) : face.normal();
    const QQuaternion onFace =
        QQuaternion::fromAxes(QVector3D::crossProduct(forward, face.normal()), forward, face.normal());
    const float turning = share(subject.isWatching || subject.reducesMotion ? kWatchersTurnLag : kTurnLag);
    m_seat.follow(QQuaternion::rotationTo(face.normal(), up) * onFace, turning,
                  [](const QQuaternion& from, const QQuaternion& to, float by) {
                      return QQuaternion::slerp(from, to, by).normalized();
                  });
    const float overEdge = ramp(std::max({std::abs(up.x()), std::abs(up.y()), std::abs(up.z())}), 1,
                                1 / std::numbers::sqrt2_v<float>);
    m_tilt.follow(std::lerp(kChaseTilt, kTiltOverEdge, overEdge), turning);
}

void ChaseCamera::drag(QVector2D pixels) {
    m_isHeld = true;
    m_glance = std::remainder(m_glance - pixels.x() * kGlancePerPixel, 360.0F);
}

void ChaseCamera::zoom(float factor) {
    m_wantedZoom = std::clamp(m_wantedZoom * factor, 0.4F, 2.0F);
}

bool ChaseCamera::isMoving() const {
    return std::abs(m_wantedZoom - m_zoom) > 1e-3F || (!m_isHeld && std::abs(m_glance) > 0.1F);
}

QVector3D ChaseCamera::position() const {
    return focus() + rotation() * QVector3D(0, 0, focalLength() / cellPixels());
}

QQuaternion ChaseCamera::rotation() const {
    return m_seat.value() * QQuaternion::fromAxisAndAngle(0, 0, 1, m_glance) *
           QQuaternion::fromAxisAndAngle(1, 0, 0, m_tilt.value());
}

float ChaseCamera::fieldOfView() const {
    return kChaseFieldOfView;
}

/// It never tilts as far as the horizon, so a flat layout always has a footprint.
QRectF ChaseCamera::areaInView() const {
    if (layout().isFolded())
        return {};
    return footprintOn({.east = {1, 0, 0}, .south = {0, 1, 0}}).value_or(QRectF());
}

QVector3D ChaseCamera::focus() const {
    return m_head + m_seat.value() * QVector3D(0, kFocusAhead * m_span / m_zoom, 0);
}

QVector3D ChaseCamera::upAhead(const Spot& head, float speed) const {
    const float half = layout().faceSize().x() / 2;
    const float rounding = std::min(kEdgeRounding, half);
    const float reach = std::min(kTipsAhead + 2 * kTurnLag * speed, 1.2F * half);
    const Place place = placeOf(head);
    const Spot spot = spotOf(ahead(layout().surface(), place, qRound(reach * kUnitsPerCell)).value_or(place));
    QVector3D up = layout().face(spot.face).pointAt(spot.at);
    for (const int axis : {0, 1, 2})
        up[axis] -= std::clamp(up[axis], rounding - half, half - rounding);
    return up.normalized();
}

} // namespace coil
