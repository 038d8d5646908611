#include "app/desktop/render/cameras/cube_camera.h"

#include "core/look/blinking.h"

#include <QtMath>

#include <algorithm>

namespace coil {
namespace {

/// The share of the view's shorter side that the sphere round the cube fills.
constexpr float kFill = 1.0F;
/// A player's view is closer, and may lose the corners that are furthest from their head.
constexpr float kFillWhenFollowing = 1.06F;
constexpr float kDragDegrees = 150; // for a drag across the view's height
constexpr float kIdleDegreesPerSecond = 9;
constexpr float kSlowestSpin = 4; // pixels a second
constexpr float kLeastZoom = 0.5F;
constexpr float kMostZoom = 6;

/// A player's view moves in until cells are this many pixels wide.
constexpr float kPlayersCellPixels = 14;
constexpr float kLeastSpanOnCube = 16; // cells

// Seconds.
constexpr float kTargetLag = 0.1F;
constexpr float kClosingLag = 0.8F;
constexpr float kSnapLag = 0.08F;
constexpr float kDollyLag = 0.07F;
constexpr float kSpinLag = 0.45F;
constexpr float kRestAfterDrag = 1.2F;
constexpr float kWatchersRest = 8;
/// A player sees at least as many cells across as their head covers in this time.
constexpr float kTravelInView = 1;

const QVector3D kRight(1, 0, 0);
const QVector3D kUp(0, 1, 0);
const QVector3D kBack(0, 0, 1);

QQuaternion tiltBy(float degreesRight, float degreesDown) {
    const QVector3D axis(degreesDown, degreesRight, 0);
    return QQuaternion::fromAxisAndAngle(axis, axis.length());
}

} // namespace

CubeCamera::CubeCamera(const SurfaceLayout& layout)
    : Camera(layout),
      m_rotation(QQuaternion::fromAxisAndAngle(kUp, 32) * QQuaternion::fromAxisAndAngle(kRight, -24)) {}

void CubeCamera::update(const Subject& subject, float elapsed) {
    m_zoom += (m_wantedZoom - m_zoom) * approach(elapsed, kDollyLag);
    m_fill = subject.isWatching ? kFill : kFillWhenFollowing;
    m_sinceTouch += elapsed;
    const bool starts = subject.head && !std::exchange(m_isPlaced, true);
    m_following =
        std::lerp(m_following, subject.isFollowing ? 1.0F : 0.0F, starts ? 1 : approach(elapsed, kDollyLag));
    if (subject.head) // Without time passing, only the view's size can have changed.
        m_spanShare =
            std::lerp(m_spanShare, spanFor(subject) / wholeSpan(),
                      starts || subject.hasJumped || elapsed == 0 ? 1 : approach(elapsed, kClosingLag));

    if (starts) {
        m_rotation = m_follower.start(layout(), *subject.head);
        m_target.jumpTo(layout().face(subject.head->face).pointAt(subject.head->at));
    } else if (m_isHeld || !subject.isFollowing ||
               m_sinceTouch < (subject.isWatching ? kWatchersRest : kRestAfterDrag)) {
        drift(subject, elapsed);
    } else if (subject.head && (subject.hasJumped || elapsed > kClosingLag)) {
        // It arrives at once, but keeps the cube the same way up. Each step rights it further.
        constexpr float kAges = 100;
        for (int step = 0; step < 4; ++step)
            followHead(subject, *subject.head, kAges);
    } else if (subject.head) {
        followHead(subject, *subject.head, elapsed);
    }
}

void CubeCamera::followHead(const Subject& subject, const Spot& head, float elapsed) {
    m_spin = {};
    m_snapTarget.reset();
    const float span = m_spanShare * wholeSpan() / m_zoom;
    const float askew = std::remainder(qRadiansToDegrees(screenAngle(head.face)), 90.0F);
    m_rotation = m_follower.follow(layout(), head, askew,
                                   CornerFollower::paceFor(subject, layout().faceSize().x(), span), elapsed);
    const float lead = std::min(2 * kTargetLag * subject.speed + 0.06F * span, 0.25F * span);
    m_target.follow(layout().face(head.face).pointAt(head.offset(lead, 0).at), approach(elapsed, kTargetLag));
}

void CubeCamera::drift(const Subject& subject, float elapsed) {
    m_spin *= subject.reducesMotion || m_spin.length() < kSlowestSpin ? 0 : 1 - approach(elapsed, kSpinLag);
    if (m_snapTarget) {
        m_rotation = QQuaternion::slerp(m_rotation, *m_snapTarget, approach(elapsed, kSnapLag));
        if (std::abs(QQuaternion::dotProduct(m_rotation, *m_snapTarget)) > 1 - 1e-6F)
            m_rotation = *std::exchange(m_snapTarget, std::nullopt);
    } else if (!m_wasTouched && !subject.reducesMotion) {
        m_rotation = QQuaternion::fromAxisAndAngle(kUp, kIdleDegreesPerSecond * elapsed) * m_rotation;
    } else if (!m_isHeld) {
        turnBy(m_spin * elapsed);
    }
    m_rotation.normalize();
    m_follower.resume(m_rotation);

    // From close by, it looks at whatever has been turned towards it.
    const QVector3D back = m_rotation * kBack;
    const float longest = std::max({std::abs(back.x()), std::abs(back.y()), std::abs(back.z())});
    m_target.follow(back * layout().faceSize().x() / (2 * longest), approach(elapsed, kDollyLag));
}

void CubeCamera::drag(QVector2D pixels) {
    m_isHeld = m_wasTouched = true;
    m_snapTarget.reset();
    turnBy(pixels);
}

void CubeCamera::release(QVector2D pixelsPerSecond) {
    m_isHeld = false;
    m_spin = pixelsPerSecond;
    m_sinceTouch = 0;
}

void CubeCamera::zoom(float factor) {
    m_wantedZoom = std::clamp(m_wantedZoom * factor, kLeastZoom, kMostZoom);
}

void CubeCamera::snap(std::optional<int> face) {
    int nearest = 0;
    for (int index = 1; index < layout().surface().faceCount(); ++index)
        if (QVector3D::dotProduct(layout().face(index).normal() - layout().face(nearest).normal(),
                                  m_rotation * kBack) > 0)
            nearest = index;
    m_snapTarget =
        face ? squareOn(*face, Heading::East) : squareOn(nearest, headingOnFace(nearest, Heading::East));
    m_wasTouched = true;
    release({});
}

bool CubeCamera::isMoving() const {
    return !m_spin.isNull() || m_snapTarget || std::abs(m_wantedZoom - m_zoom) > 1e-3F;
}

QVector3D CubeCamera::position() const {
    return m_target.value() * closeness() * m_following +
           m_rotation * kBack * std::lerp(freeDistance(), followingDistance(), m_following);
}

float CubeCamera::cellPixels() const {
    const float half = layout().faceSize().x() / 2;
    return focalLength() /
           std::lerp(freeDistance() - half, followingDistance() - (1 - closeness()) * half, m_following);
}

void CubeCamera::turnBy(QVector2D pixels) {
    const QVector2D degrees = -pixels * kDragDegrees / (viewSize().y() * std::max(m_zoom, 1.0F));
    m_rotation *= tiltBy(degrees.x(), degrees.y());
}

QQuaternion CubeCamera::squareOn(int face, Heading right) const {
    const FacePlacement& placement = layout().face(face);
    const QVector3D across = placement.along(QVector2D(stepX(right), stepY(right)));
    return QQuaternion::fromAxes(across, QVector3D::crossProduct(placement.normal(), across),
                                 placement.normal());
}

float CubeCamera::radius() const {
    return layout().faceSize().x() * std::sqrt(3.0F) / 2;
}

float CubeCamera::wholeSpan() const {
    return 2 * radius() / m_fill;
}

float CubeCamera::spanFor(const Subject& subject) const {
    const float readable =
        std::max({shorterSide() / kPlayersCellPixels, kTravelInView * subject.speed, kLeastSpanOnCube});
    const float wanted = subject.span > 0     ? std::min(subject.span, readableSpan())
                         : subject.isWatching ? wholeSpan()
                                              : readable;
    return std::min(wanted, wholeSpan());
}

float CubeCamera::closeness() const {
    return ramp(m_spanShare / m_zoom, 1, 0.55F);
}

/// Zooming nears the sphere round the cube and never enters it.
float CubeCamera::freeDistance() const {
    const float whole = radius() / std::sin(std::atan(kFill * shorterSide() / (2 * focalLength())));
    return radius() + (whole - radius()) / m_zoom;
}

float CubeCamera::followingDistance() const {
    return focalLength() * m_spanShare * wholeSpan() / (m_zoom * shorterSide());
}

} // namespace coil
