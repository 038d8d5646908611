#pragma once

#include "core/surface/surface.h"

namespace coil {

/// The surface unrolled flat round one cell, so that shapes continue over edges. Points count cells east and
/// south of that anchor, as its own face sees them. A cube unrolls as a cross: past a corner lies nothing.
class UnrolledSurface {
public:
    UnrolledSurface(const Surface& surface, Cell anchor);

    /// The heading is the one that the unrolled east has there. kNoCell where nothing lies.
    Pose at(MapPoint point) const {
        const int x = m_anchor.x + point.x;
        const int y = m_anchor.y + point.y;
        return m_surface.isOnFace(x, y) ? Pose{m_surface.cellAt(FaceCell{m_anchor.face, x, y})} : atFar(x, y);
    }
    /// Of all the points that show a cell, the nearest to the anchor.
    MapPoint pointOf(Cell cell) const;

private:
    /// In the coordinates of the anchor's face, but beyond it.
    Pose atFar(int x, int y) const;

    Surface m_surface;
    FaceCell m_anchor;
    bool m_hasFlatCorners;
};

/// A movement of the pointer, from a cell to a point of the UnrolledSurface round that cell.
struct Drag {
    Cell from = kNoCell;
    MapPoint by;
};

/// The shortest way, over any edges: for the turning cube, and for the steps of a brush.
Drag dragBetween(const Surface& surface, Cell from, Cell to);
/// The way that the flat map shows, if it is unbroken. The point may lie off the map, past a torus's edge.
Drag dragOnMap(const Surface& surface, Cell from, MapPoint to);

/// A rectangle on the UnrolledSurface round `anchor`. Both corners belong to it.
struct Area {
    Cell anchor = kNoCell;
    MapPoint first; ///< Top left.
    MapPoint last;

    int width() const { return last.x - first.x + 1; }
    int height() const { return last.y - first.y + 1; }

    bool operator==(const Area&) const = default;
};

Area areaOf(Drag drag);
Area wholeMap(const Surface& surface);
/// True if some of it lies off a plane, or past a corner of a cube.
bool hasBlanks(const Surface& surface, const Area& area);

} // namespace coil
