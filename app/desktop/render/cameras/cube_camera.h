#pragma once

#include "app/desktop/render/cameras/corner_follower.h"

namespace coil {

/// Circles the cube, as the user turns it or as a CornerFollower does. It moves in on a head where the whole
/// cube would be too small to read, or the subject has a span.
class CubeCamera : public Camera {
public:
    explicit CubeCamera(const SurfaceLayout& layout);

    void update(const Subject& subject, float elapsed) override;
    void drag(QVector2D pixels) override;
    void release(QVector2D pixelsPerSecond) override;
    void zoom(float factor) override;
    void snap(std::optional<int> face) override;
    bool isMoving() const override;

    QVector3D position() const override;
    QQuaternion rotation() const override { return m_rotation; }
    float cellPixels() const override;

private:
    void turnBy(QVector2D pixels);
    QQuaternion squareOn(int face, Heading right) const;
    void followHead(const Subject& subject, const Spot& head, float elapsed);
    /// Turns it as the user left it, or idly.
    void drift(const Subject& subject, float elapsed);
    /// Of the sphere round the cube.
    float radius() const;
    /// Cells across the view's shorter side, when it follows a head and shows the whole cube.
    float wholeSpan() const;
    float spanFor(const Subject& subject) const;
    /// From 0 while it looks at the cube's centre to 1 while it looks at the head.
    float closeness() const;
    /// From the cube's centre, while it follows nobody.
    float freeDistance() const;
    /// From what it looks at, while it follows.
    float followingDistance() const;

    QQuaternion m_rotation;
    CornerFollower m_follower;
    Eased<QVector3D> m_target; ///< A little ahead of the head.
    std::optional<QQuaternion> m_snapTarget;
    QVector2D m_spin;      ///< Pixels a second, left over from a drag.
    float m_following = 0; ///< Eases between 0 and 1, as it is given a player or loses one.
    float m_fill = 1;
    float m_spanShare = 1; ///< Of the whole span, smoothed.
    float m_zoom = 1;
    float m_wantedZoom = 1;
    float m_sinceTouch = std::numeric_limits<float>::infinity(); ///< Seconds.
    bool m_isHeld = false;
    bool m_wasTouched = false;
    bool m_isPlaced = false;
};

} // namespace coil
