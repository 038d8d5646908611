#pragma once

#include "app/desktop/render/cameras/camera.h"

namespace coil {

/// Looks down on a doughnut from one side. The eye stays where it is, and the map slides round the ring and
/// through the hole: so a head is always on the near side, where nothing hides it, and north is always up.
class DoughnutCamera : public Camera {
public:
    /// It moves the layout's centre.
    explicit DoughnutCamera(SurfaceLayout& layout) : Camera(layout), m_doughnut(layout) {}

    void update(const Subject& subject, float elapsed) override;
    void drag(QVector2D pixels) override;
    void release(QVector2D pixelsPerSecond) override;
    void zoom(float factor) override;
    void snap(std::optional<int> face) override;
    bool isMoving() const override;

    QVector3D position() const override;
    QQuaternion rotation() const override;
    float cellPixels() const override;
    QRectF areaInView() const override;

private:
    void slideBy(QVector2D cells);
    QVector3D front() const { return layout().pointAt({0, layout().centre()}); }
    /// From the front, with the whole doughnut in view.
    float wholeDistance() const;

    SurfaceLayout& m_doughnut;
    QVector2D m_drift; ///< Cells a second.
    float m_span = 0;  ///< The subject's, smoothed.
    float m_zoom = 1;
    float m_wantedZoom = 1;
    float m_restLeft = 0; ///< Seconds for which it stays as the user left it.
    bool m_isHeld = false;
    bool m_wasTouched = false;
    bool m_isPlaced = false;
};

} // namespace coil
