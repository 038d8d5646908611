#pragma once

#include "app/desktop/render/cameras/camera.h"

namespace coil {

/// Turns a camera so that it follows a head on a cube from above one of the corners, with three faces in
/// view. It swings to the next corner when the head makes for a face that is hidden.
class CornerFollower {
public:
    /// How it stays with a head. Swings take about four lags.
    struct Pace {
        float lag = 0; ///< Seconds.
        /// How far the head may go from the middle towards a hidden face, where the edge is 1.
        float slack = 0;
    };

    static Pace paceFor(const Camera::Subject& subject, float side, float span);

    /// The rotation for the first frame, which has the head's face upright as on the map.
    QQuaternion start(const SurfaceLayout& layout, const Spot& head);
    /// Goes on from a rotation that something else has chosen.
    void resume(const QQuaternion& rotation);
    /// The next rotation. `askew` is how many degrees the head's face is from upright on screen.
    QQuaternion follow(const SurfaceLayout& layout, const Spot& head, float askew, Pace pace, float elapsed);

private:
    QVector3D wantedBack(const SurfaceLayout& layout, const Spot& head, float slack);

    QQuaternion m_rotation;
    QVector3D m_corner{1, 1, 1}; ///< 1 or -1 along each axis.
    QVector3D m_course;          ///< The head's direction, smoothed, so that a small circle has none.
    Eased<QVector3D> m_back;     ///< From the cube to the eye.
    float m_rollSpeed = 0;       ///< Degrees a second.
};

} // namespace coil
