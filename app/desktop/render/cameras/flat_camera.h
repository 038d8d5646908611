#pragma once

#include "app/desktop/render/cameras/camera.h"

namespace coil {

/// Looks straight down. It shows the whole map, unless its cells would be too small for a player to read;
/// then it moves closer and follows. It follows a subject with a span over the edges of a torus without a
/// cut.
class FlatCamera : public Camera {
public:
    using Camera::Camera;

    /// Whether a view of this size shows a whole map readably. Figures need larger cells than snakes do.
    static bool fits(const Surface& surface, QSizeF viewSize, bool hasFigures);

    void update(const Subject& subject, float elapsed) override;
    void drag(QVector2D pixels) override;
    void release(QVector2D pixelsPerSecond) override;
    void zoom(float factor) override;
    void snap(std::optional<int> face) override;
    bool isMoving() const override { return std::abs(m_wantedZoom - m_zoom) > 1e-3F; }

    QVector3D position() const override;
    QQuaternion rotation() const override { return {}; }
    float cellPixels() const override;
    bool isEndless() const override { return m_span > 0 && layout().surface().shape() == Shape::Torus; }
    QRectF areaInView() const override;

private:
    float fittedCellPixels() const;
    float restingCellPixels() const;
    void keepOnMap();

    QVector2D m_centre; ///< In the layout's space.
    QVector2D m_head;   ///< Likewise.
    float m_span = 0;   ///< The subject's, smoothed.
    float m_zoom = 1;
    float m_wantedZoom = 1;
    bool m_isFollowing = false;
    bool m_isHeld = false;
    bool m_isPlaced = false;
};

} // namespace coil
