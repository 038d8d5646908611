#include "app/desktop/render/cameras/flat_camera.h"

#include "app/desktop/render/view/edge_marks.h"
#include "core/look/blinking.h"

#include <algorithm>

namespace coil {
namespace {

// Pixels along a cell.
constexpr float kLeastReadable = 6.5F;
constexpr float kLeastForFigures = 11;
constexpr float kWhenFollowing = 20;
constexpr float kLargest = 160;

// Cells.
constexpr float kLookAhead = 3;
constexpr float kFewestAcross = 20;
/// The share of the view on each side of a followed head, which keeps it clear of gauges and minimap.
constexpr float kHeadroom = 0.32F;

// Seconds.
constexpr float kFollowLag = 0.2F;
constexpr float kZoomLag = 0.07F;

/// Cells of room round the map, for its rim or the marks on its edges.
QVector2D marginOf(const Surface& surface) {
    return QVector2D(1, 1) * (surface.edgesLeadOn() ? 2 * edgeMarkRoom(surface) : 1.3F);
}

float fitted(const Surface& surface, QVector2D viewSize) {
    const QVector2D pixels =
        viewSize / (QVector2D(surface.mapWidth(), surface.mapHeight()) + marginOf(surface));
    return std::min(pixels.x(), pixels.y());
}

} // namespace

bool FlatCamera::fits(const Surface& surface, QSizeF viewSize, bool hasFigures) {
    return fitted(surface, QVector2D(viewSize.width(), viewSize.height())) >=
           (hasFigures ? kLeastForFigures : kLeastReadable);
}

void FlatCamera::update(const Subject& subject, float elapsed) {
    m_isFollowing = subject.isFollowing;
    m_span = spanAfter(m_span, subject, elapsed);
    m_zoom += (m_wantedZoom - m_zoom) * approach(elapsed, kZoomLag);
    if (subject.head && !m_isHeld) {
        const float lead = std::min({kLookAhead, subject.speed, 0.12F * shorterSide() / cellPixels()});
        const QVector2D target =
            layout().face(subject.head->face).pointAt(subject.head->offset(lead, 0).at).toVector2D();
        m_head = layout().face(subject.head->face).pointAt(subject.head->at).toVector2D();
        m_centre += wayToRepeat(m_centre, target);
        // A head that wraps, warps or leaves a face of the net may be far out of view: cut to it.
        const bool isLost = (target - m_centre).length() * cellPixels() > viewSize().length();
        const bool cuts = !std::exchange(m_isPlaced, true) || isLost || subject.hasJumped;
        m_centre += (target - m_centre) * (cuts ? 1 : approach(elapsed, kFollowLag));
    }
    keepOnMap();
}

void FlatCamera::drag(QVector2D pixels) {
    m_isHeld = true;
    m_centre += QVector2D(-pixels.x(), pixels.y()) / cellPixels();
    keepOnMap();
}

void FlatCamera::release(QVector2D /*pixelsPerSecond*/) {
    m_isHeld = false;
}

void FlatCamera::zoom(float factor) {
    const float most = std::max(kLargest, restingCellPixels());
    m_wantedZoom = std::clamp(m_wantedZoom * factor, fittedCellPixels() / restingCellPixels(),
                              most / restingCellPixels());
}

void FlatCamera::snap(std::optional<int> /*face*/) {
    m_wantedZoom = 1;
}

QVector3D FlatCamera::position() const {
    return {m_centre, viewSize().y() / (2 * halfViewTangent() * cellPixels())};
}

float FlatCamera::cellPixels() const {
    return std::max(restingCellPixels() * m_zoom, fittedCellPixels());
}

QRectF FlatCamera::areaInView() const {
    const QVector2D halfView = viewSize() / (2 * cellPixels());
    return {(m_centre - halfView).toPointF(), (m_centre + halfView).toPointF()};
}

float FlatCamera::fittedCellPixels() const {
    return fitted(layout().surface(), viewSize());
}

float FlatCamera::restingCellPixels() const {
    if (m_span > 0)
        return std::max(shorterSide() / std::min(m_span, readableSpan()), fittedCellPixels());
    if (!m_isFollowing || fittedCellPixels() >= kLeastReadable)
        return fittedCellPixels();
    return std::min(kWhenFollowing, shorterSide() / std::min(kFewestAcross, readableSpan()));
}

void FlatCamera::keepOnMap() {
    if (isEndless())
        return;
    const QVector2D view = viewSize() / cellPixels();
    const QVector2D slack = (layout().mapSize() + marginOf(layout().surface()) - view) / 2;
    const float headroom = kHeadroom * ramp(cellPixels() / fittedCellPixels(), 1, 1.2F);
    for (const int axis : {0, 1}) {
        const float forHead =
            m_isFollowing || m_span > 0 ? std::abs(m_head[axis]) + (headroom - 0.5F) * view[axis] : 0;
        const float reach = std::max({slack[axis], forHead, 0.0F});
        m_centre[axis] = std::clamp(m_centre[axis], -reach, reach);
    }
}

} // namespace coil
