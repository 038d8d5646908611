#include "app/desktop/render/cameras/corner_follower.h"

#include "core/look/blinking.h"

#include <numbers>

namespace coil {
namespace {

// The sine of the lean towards a side face: with the head in the middle of its own face, and at their edge.
constexpr float kLeastLean = 0.43F;
constexpr float kMostLean = 0.57F;

// In halves of a face.
constexpr float kLeastSlack = 0.26F;
constexpr float kForesight = 0.2F;

/// Of the time in which the head crosses a face. So a swing is over at the same place at any speed.
constexpr float kLagPerCrossing = 0.062F;
// Seconds.
constexpr float kShortestSwingLag = 0.04F;
constexpr float kLongestSwingLag = 0.25F;
constexpr float kWatchersSwingLag = 0.32F;
constexpr float kRollLag = 0.07F;
constexpr float kRightingTime = 0.2F;

constexpr float kFastestRoll = 70; // degrees a second

const QVector3D kToEye(0, 0, 1);

/// A share of the way from one direction to another. It goes round a face's normal, and so never through it.
QVector3D swungRound(const FacePlacement& face, QVector3D from, QVector3D to, float share) {
    const auto leanOf = [&face](QVector3D way) {
        return std::acos(std::clamp(QVector3D::dotProduct(way, face.normal()), -1.0F, 1.0F));
    };
    const auto bearingOf = [&face](QVector3D way) {
        return std::atan2(QVector3D::dotProduct(way, face.south), QVector3D::dotProduct(way, face.east));
    };
    const float lean = std::lerp(leanOf(from), leanOf(to), share);
    const float turn = std::remainder(bearingOf(to) - bearingOf(from), 2 * std::numbers::pi_v<float>);
    const Spot bearing{.angle = bearingOf(from) + share * turn};
    return face.normal() * std::cos(lean) + face.along(bearing.forward()) * std::sin(lean);
}

} // namespace

CornerFollower::Pace CornerFollower::paceFor(const Camera::Subject& subject, float side, float span) {
    const float lag = std::clamp(kLagPerCrossing * side / std::max(subject.speed, 1.0F), kShortestSwingLag,
                                 kLongestSwingLag);
    // From close by, an edge can wait until it is about to come into view.
    return {subject.isWatching ? kWatchersSwingLag : lag, std::max(kLeastSlack, 1 - 1.5F * span / side)};
}

QQuaternion CornerFollower::start(const SurfaceLayout& layout, const Spot& head) {
    const FacePlacement& face = layout.face(head.face);
    m_corner = face.normal() + face.east - face.south;
    m_course = face.along(head.forward());
    m_back.jumpTo(wantedBack(layout, head, kLeastSlack));
    return m_rotation = QQuaternion::rotationTo(face.normal(), m_back.value()) *
                        QQuaternion::fromAxes(face.east, -face.south, face.normal());
}

void CornerFollower::resume(const QQuaternion& rotation) {
    m_rotation = rotation;
    m_back.jumpTo(rotation * kToEye);
    m_rollSpeed = 0;
    for (const int axis : {0, 1, 2})
        m_corner[axis] = std::copysign(1.0F, m_back.value()[axis]);
}

/// The shortest way to the new direction has no roll in it. All roll is added here, at a limited speed.
QQuaternion CornerFollower::follow(const SurfaceLayout& layout, const Spot& head, float askew, Pace pace,
                                   float elapsed) {
    const FacePlacement& face = layout.face(head.face);
    m_course += (face.along(head.forward()) - m_course) * approach(elapsed, pace.lag);
    m_back.follow(
        wantedBack(layout, head, pace.slack), approach(elapsed, pace.lag),
        [&face](QVector3D from, QVector3D to, float share) { return swungRound(face, from, to, share); });

    const float righting = std::clamp(askew / std::max(kRightingTime, elapsed), -kFastestRoll, kFastestRoll);
    m_rollSpeed = std::lerp(m_rollSpeed, righting, approach(elapsed, kRollLag));
    m_rotation = QQuaternion::rotationTo(m_rotation * kToEye, m_back.value()) * m_rotation *
                 QQuaternion::fromAxisAndAngle(kToEye, m_rollSpeed * elapsed);
    m_rotation.normalize();
    return m_rotation;
}

QVector3D CornerFollower::wantedBack(const SurfaceLayout& layout, const Spot& head, float slack) {
    const FacePlacement& face = layout.face(head.face);
    const QVector3D ahead = face.pointAt(head.at) * 2 / layout.faceSize().x() + m_course * kForesight;
    QVector3D lean;
    for (const int axis : {0, 1, 2}) {
        if (ahead[axis] * m_corner[axis] < -slack)
            m_corner[axis] *= -1;
        if (face.normal()[axis] == 0)
            lean[axis] = m_corner[axis] *
                         std::lerp(kLeastLean, kMostLean, ramp(ahead[axis] * m_corner[axis], slack, 1));
    }
    return lean + face.normal() * std::sqrt(1 - lean.lengthSquared());
}

} // namespace coil
