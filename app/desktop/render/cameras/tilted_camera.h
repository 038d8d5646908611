#pragma once

#include "app/desktop/render/cameras/flat_camera.h"

namespace coil {

/// The 3D view of a flat surface: it lies like a table, and a drag walks round it.
class TiltedCamera : public FlatCamera {
public:
    using FlatCamera::FlatCamera;

    void drag(QVector2D pixels) override;
    void snap(std::optional<int> face) override;

    QVector3D position() const override;
    QQuaternion rotation() const override;
    bool isEndless() const override { return false; }
    QRectF areaInView() const override;

private:
    static constexpr float kRestingTilt = 38;

    // Degrees.
    float m_turn = 0;
    float m_tilt = kRestingTilt;
};

} // namespace coil
