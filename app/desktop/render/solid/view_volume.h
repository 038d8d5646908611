#pragma once

#include "app/desktop/render/view/surface_layout.h"

#include <QQuaternion>
#include <QSizeF>

namespace coil {

/// The part of space that one view shows.
class ViewVolume {
public:
    /// The layout must outlive it. The field of view is vertical, in degrees.
    ViewVolume(const SurfaceLayout& layout, QVector3D eye, const QQuaternion& rotation, float fieldOfView,
               QSizeF size);

    const SurfaceLayout& layout() const { return m_layout; }
    QVector3D eye() const { return m_eye; }
    // Directions on screen.
    QVector3D right() const { return m_right; }
    QVector3D up() const { return m_up; }

    /// False only if nothing within `reach` cells of a point of the floor can be seen.
    bool shows(const Basis& basis, float reach) const;
    /// The unit vector from the eye through a pixel, which counts from the top left.
    QVector3D rayThrough(QPointF pixel) const;

private:
    bool isBehindCube(QVector3D point, float reach) const;

    const SurfaceLayout& m_layout;
    QVector3D m_eye;
    QVector3D m_right;
    QVector3D m_up;
    QVector3D m_ahead;
    QVector2D m_size;
    QVector2D m_slopes; ///< Of its sides against the direction ahead.
};

} // namespace coil
