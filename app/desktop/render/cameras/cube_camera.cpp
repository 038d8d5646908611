#include "app/desktop/render/cameras/cube_camera.h"

#include <QtMath>

#include <algorithm>

namespace coil {
namespace {

/// Degrees that the camera leans when the head is at an edge. At 45 both faces would look alike.
constexpr float kLeanAtEdge = 36;
/// It leans as if the head were this share of a face further on, to show what is coming.
constexpr float kLeanAhead = 0.15F;
/// The share of the view's shorter side that the sphere round the cube fills.
constexpr float kFill = 1.0F;
/// A player's view is closer, and may lose the corners that are furthest from their head.
constexpr float kFillWhenFollowing = 1.16F;
constexpr float kDragDegrees = 150; // for a drag across the view's height
constexpr float kIdleDegreesPerSecond = 9;
constexpr float kSlowestSpin = 4; // pixels a second
constexpr float kLeastZoom = 0.5F;
constexpr float kMostZoom = 6;

// While it hovers.
constexpr float kCellsAhead = 4;
/// The share of a face's tilt that it aims to take out at any time.
constexpr float kRighting = 0.08F;
/// In radii of the sphere round the cube: how far the faces lie within it, and the least height above it.
constexpr float kMeanDepth = 0.28F;
constexpr float kNearest = 0.15F;

// Seconds.
constexpr float kOrbitLag = 0.09F;
constexpr float kSnapLag = 0.08F;
constexpr float kDollyLag = 0.07F;
constexpr float kSpinLag = 0.45F;
constexpr float kRestAfterDrag = 1.2F;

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
    m_span = spanAfter(m_span, subject, elapsed);
    m_fill = subject.isFollowing ? kFillWhenFollowing : kFill;
    if (m_isHeld)
        return;
    m_restLeft -= elapsed;
    m_spin *= subject.reducesMotion || m_spin.length() < kSlowestSpin ? 0 : 1 - approach(elapsed, kSpinLag);

    const auto aim = [&] {
        return m_span > 0 && !subject.keepsToGrid ? rotationAbove(*subject.head)
                                                  : rotationForFace(*subject.head);
    };
    if (subject.head && !std::exchange(m_isPlaced, true)) {
        m_lead = m_rotation = squareOn(subject.head->face, Heading::East);
        m_rotation = aim();
    } else if (subject.head && m_restLeft <= 0) {
        m_spin = {};
        m_snapTarget.reset();
        m_lead = QQuaternion::slerp(m_lead, aim(), approach(elapsed, kOrbitLag)).normalized();
        m_rotation = QQuaternion::slerp(m_rotation, m_lead, approach(elapsed, kOrbitLag)).normalized();
        return;
    } else if (m_snapTarget) {
        m_rotation = QQuaternion::slerp(m_rotation, *m_snapTarget, approach(elapsed, kSnapLag));
        if (std::abs(QQuaternion::dotProduct(m_rotation, *m_snapTarget)) > 1 - 1e-6F)
            m_rotation = *std::exchange(m_snapTarget, std::nullopt);
    } else if (!subject.isFollowing && !m_wasTouched && !subject.reducesMotion) {
        m_rotation = QQuaternion::fromAxisAndAngle(kUp, kIdleDegreesPerSecond * elapsed) * m_rotation;
    } else {
        turnBy(m_spin * elapsed);
    }
    m_rotation.normalize();
    m_lead = m_rotation;
}

void CubeCamera::drag(QVector2D pixels) {
    m_isHeld = m_wasTouched = true;
    m_snapTarget.reset();
    turnBy(pixels);
}

void CubeCamera::release(QVector2D pixelsPerSecond) {
    m_isHeld = false;
    m_spin = pixelsPerSecond;
    m_restLeft = kRestAfterDrag;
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
    return m_rotation * kBack * distance();
}

float CubeCamera::cellPixels() const {
    return viewSize().y() / (2 * halfViewTangent() * (distance() - layout().faceSize().x() / 2));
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

QQuaternion CubeCamera::rotationForFace(const Spot& head) const {
    const QQuaternion square = squareOn(head.face, headingOnFace(head.face, Heading::East));
    const float side = layout().faceSize().x();
    const QVector3D aim =
        square.conjugated() * layout().face(head.face).pointAt(head.offset(kLeanAhead * side, 0).at);
    // Zoomed in, only looking straight at the head keeps it in view.
    const float closeness = std::clamp(heightFor(0) / (distance() - radius()) - 1, 0.0F, 1.0F);
    const QVector3D lean = aim * (kLeanAtEdge / (side / 2));
    const QQuaternion leant = tiltBy(lean.x(), -lean.y());
    const QVector3D exact = square.conjugated() * layout().face(head.face).pointAt(head.at);
    return square * QQuaternion::slerp(leant, QQuaternion::rotationTo(kBack, exact), closeness);
}

/// It takes the shortest way to above the head, which has no roll in it at any angle over any edge. Away from
/// the edges it slowly sets the face upright again.
QQuaternion CubeCamera::rotationAbove(const Spot& head) const {
    const float side = layout().faceSize().x();
    const Place ahead = placeOf(head.offset(std::min(kCellsAhead, side), 0));
    const Spot focus = spotOf(layout().surface().shifted(ahead, 0, 0).value_or(ahead));
    const QVector3D point = layout().face(focus.face).pointAt(focus.at);
    const QQuaternion above = QQuaternion::rotationTo(m_lead * kBack, point) * m_lead;

    const QVector2D fromCentre = head.at * 2 / side - QVector2D(1, 1);
    const float inland = std::max(1 - std::max(std::abs(fromCentre.x()), std::abs(fromCentre.y())), 0.0F);
    const float askew = std::remainder(qRadiansToDegrees(screenAngle(head.face)), 90.0F);
    return above * QQuaternion::fromAxisAndAngle(kBack, askew * inland * kRighting);
}

float CubeCamera::radius() const {
    return layout().faceSize().x() * std::sqrt(3.0F) / 2;
}

float CubeCamera::heightFor(float span) const {
    const float tangent = halfViewTangent() * std::min(1.0F, viewSize().x() / viewSize().y()) * m_fill;
    const float whole = radius() / std::sin(std::atan(tangent)) - radius();
    const float close = std::max(span * m_fill / (2 * tangent) - kMeanDepth * radius(), kNearest * radius());
    return span > 0 ? std::min(close, whole) : whole;
}

/// Zooming nears the sphere round the cube and never enters it.
float CubeCamera::distance() const {
    return radius() + heightFor(m_span) / m_zoom;
}

} // namespace coil
