#pragma once

#include "app/desktop/render/cameras/camera.h"

namespace coil {

/// Flies behind and above a head, which always points up the screen. It tips over a cube's edge before the
/// head does, and crosses those of a torus without a cut. A drag looks round for as long as it lasts.
class ChaseCamera : public Camera {
public:
    explicit ChaseCamera(const SurfaceLayout& layout);

    void update(const Subject& subject, float elapsed) override;
    void drag(QVector2D pixels) override;
    void release(QVector2D /*pixelsPerSecond*/) override { m_isHeld = false; }
    void zoom(float factor) override;
    void snap(std::optional<int> /*face*/) override { m_wantedZoom = 1; }
    bool isMoving() const override;

    QVector3D position() const override;
    QQuaternion rotation() const override;
    float fieldOfView() const override;
    float cellPixels() const override { return shorterSide() * m_zoom / m_span; }
    bool isEndless() const override { return layout().surface().shape() == Shape::Torus; }
    QRectF areaInView() const override;

private:
    QVector3D focus() const override;
    /// Where the cube, with its edges rounded off, has its normal a little way ahead of the head.
    QVector3D upAhead(const Spot& head, float speed) const;

    QVector3D m_head;          ///< In the layout's space, smoothed.
    Eased<QQuaternion> m_seat; ///< Turns y to the way ahead, and z to the way up.
    Eased<float> m_tilt;       ///< Degrees from looking straight down.
    float m_span;              ///< Cells across the view's shorter side, at the focus.
    float m_glance = 0;        ///< Degrees that a drag has turned it.
    float m_zoom = 1;
    float m_wantedZoom = 1;
    bool m_isHeld = false;
    bool m_isPlaced = false;
};

} // namespace coil
