#pragma once

#include "app/desktop/render/cameras/eased.h"
#include "app/desktop/render/sprites/motion.h"
#include "app/desktop/render/view/surface_layout.h"

#include <QQuaternion>
#include <QRect>

namespace coil {

/// The eye that looks at a layout, and how it answers to a player and to the mouse.
class Camera {
public:
    /// Vertical, in degrees, of all but the chase camera.
    static constexpr float kFieldOfView = 26;

    /// What the camera has to show in one frame.
    struct Subject {
        bool isFollowing = false; ///< It belongs to a player, who may have no head just now.
        std::optional<Spot> head;
        bool reducesMotion = false; ///< It moves no more than play needs.
        /// Cells to show across the view's shorter side, round the head. With 0 the camera decides.
        float span = 0;
        float speed = 0;         ///< Of the head, in cells a second.
        bool isWatching = false; ///< Nobody steers by this view, so it may take its time.
        bool hasJumped = false;  ///< The match's time has, so there is no way to the head to show.
    };

    explicit Camera(const SurfaceLayout& layout) : m_layout(layout) {}
    virtual ~Camera() = default;

    /// In device-independent pixels, as are drags.
    void setViewSize(QSizeF size) { m_viewSize = QVector2D(size.width(), size.height()); }

    /// `elapsed` is in seconds. The first update puts the camera in place at once.
    virtual void update(const Subject& subject, float elapsed) = 0;
    virtual void drag(QVector2D pixels) = 0;
    /// Ends a drag.
    virtual void release(QVector2D /*pixelsPerSecond*/) {}
    virtual void zoom(float factor) = 0;
    /// Turns a face squarely to the viewer, or with no face the one that is nearest to it.
    virtual void snap(std::optional<int> face) = 0;
    /// True while it would move on even if its subject stood still.
    virtual bool isMoving() const = 0;

    virtual QVector3D position() const = 0;
    virtual QQuaternion rotation() const = 0;
    virtual float fieldOfView() const { return kFieldOfView; }
    /// The side of a cell on screen, where the camera looks.
    virtual float cellPixels() const = 0;

    /// Whether it shows a torus without edges, by repeating the map all round.
    virtual bool isEndless() const { return false; }
    /// Holds all of a flat layout that can be on screen, in its own space. Empty for no limit.
    virtual QRectF areaInView() const { return {}; }

    /// Whether a face is turned towards the eye.
    bool sees(int face) const;
    /// Holds every cell of a face that can be on screen, and may reach beyond the face.
    QRect cellsInView(int face) const;

    /// The angle on a face, as a Spot counts it, that points to the right on screen.
    float screenAngle(int face) const;
    /// The heading on a face that looks most like a direction on screen, where North is up.
    Heading headingOnFace(int face, Heading onScreen) const;
    /// The angle on its face in which something at a place is seen to move in a direction, with y down.
    Angle angleAlong(Place place, QVector2D onScreen) const;
    /// The same, towards a pixel. Nothing when the pixel lies on the place itself.
    std::optional<Angle> angleTowards(Place place, QPointF pixel) const;

    // Pixels count from the view's top left.
    QPointF pixelOf(const Spot& spot) const;

protected:
    /// Whole maps, from a point of an endless layout to its repeat that lies nearest to another.
    QVector2D wayToRepeat(QVector2D point, QVector2D nearTo) const;

    /// A point that it looks at. Of an endless layout, pixelOf() takes the repeat that lies nearest to it.
    virtual QVector3D focus() const { return position(); }
    /// Holds what is in view of a face's plane, in its cells. Nothing if the plane's horizon is in view.
    std::optional<QRectF> footprintOn(const FacePlacement& face) const;

    float halfViewTangent() const;
    /// The distance from the eye at which a cell is one pixel wide.
    float focalLength() const { return m_viewSize.y() / (2 * halfViewTangent()); }
    float shorterSide() const { return std::min(m_viewSize.x(), m_viewSize.y()); }
    /// The most cells across the shorter side among which a player still finds their way.
    float readableSpan() const;

    /// Eases a span towards the subject's, and keeps it while the subject has no head.
    static float spanAfter(float span, const Subject& subject, float elapsed);

    const SurfaceLayout& layout() const { return m_layout; }
    QVector2D viewSize() const { return m_viewSize; }

private:
    const SurfaceLayout& m_layout;
    QVector2D m_viewSize{1, 1};
};

} // namespace coil
