#pragma once

#include "app/desktop/render/cameras/camera.h"

namespace coil {

/// Circles the cube. It keeps the player's face upright and leans towards the edge that the head is nearing;
/// over an edge it tips with the face, so the picture never rolls. A subject with a span is followed from
/// close by.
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
    QQuaternion rotationForFace(const Spot& head) const;
    QQuaternion rotationAbove(const Spot& head) const;
    /// Of the sphere round the cube.
    float radius() const;
    /// Above that sphere, to show a span, or with 0 the whole cube.
    float heightFor(float span) const;
    float distance() const;

    QQuaternion m_rotation;
    QQuaternion m_lead; ///< It chases the player and m_rotation chases it, so that every swing starts gently.
    std::optional<QQuaternion> m_snapTarget;
    QVector2D m_spin; ///< Pixels a second, left over from a drag.
    float m_fill = 1;
    float m_span = 0; ///< The subject's, smoothed.
    float m_zoom = 1;
    float m_wantedZoom = 1;
    float m_restLeft = 0; ///< Seconds for which it stays as the user left it.
    bool m_isHeld = false;
    bool m_wasTouched = false;
    bool m_isPlaced = false;
};

} // namespace coil
