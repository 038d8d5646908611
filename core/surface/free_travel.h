#pragma once

#include "core/surface/surface.h"
#include "core/surface/vector.h"

// Straight lines at any angle, over any edge.

namespace coil {

/// The edge by which a line leaves the face that it is given in. One that meets a corner bears left.
std::optional<Heading> exitOf(const Surface& surface, Place start, Place end);

/// Where a straight line of any length along the place's own angle ends. Nothing lies beyond a plane's edges.
std::optional<Place> ahead(const Surface& surface, Place place, int distance);

/// A place in the coordinates of the viewer's face, unfolded over the edges between them by the shortest way.
Place seenFrom(const Surface& surface, Place viewer, Place place);

/// Along the axes of the face of `from`.
inline Vector2 wayBetween(const Surface& surface, Place from, Place to) {
    if (from.face != to.face || surface.shape() == Shape::Torus)
        to = seenFrom(surface, from, to);
    return {to.x - from.x, to.y - from.y};
}

inline bool areWithin(const Surface& surface, Place first, Place second, int reach) {
    const auto isNearEdge = [&](Place place) {
        const int side = surface.faceWidth() * kUnitsPerCell;
        return std::min({place.x, place.y, side - place.x, side - place.y}) <= reach;
    };
    return (first.face == second.face || (isNearEdge(first) && isNearEdge(second))) &&
           wayBetween(surface, first, second).squared() <= std::int64_t{reach} * reach;
}

/// The place, turned to look at a target.
inline Place facing(const Surface& surface, Place place, Place target) {
    place.angle = directionOf(wayBetween(surface, place, target));
    return place;
}

/// Calls `visit(Cell, Vector2)` for the cells that a square touches, with the way from its centre to theirs.
/// A cell is kNoCell beyond a plane's edge, and may come twice at a cube's corner.
template <class Visit>
void forEachCellNear(const Surface& surface, Place centre, int halfSide, Visit visit) {
    const auto index = [](int units) { return (units - (units < 0) * (kUnitsPerCell - 1)) / kUnitsPerCell; };
    for (int y = index(centre.y - halfSide); y <= index(centre.y + halfSide - 1); ++y) {
        for (int x = index(centre.x - halfSide); x <= index(centre.x + halfSide - 1); ++x) {
            const Vector2 way{x * kUnitsPerCell + kUnitsPerCell / 2 - centre.x,
                              y * kUnitsPerCell + kUnitsPerCell / 2 - centre.y};
            if (surface.isOnFace(x, y)) [[likely]] {
                visit(surface.cellAt(FaceCell{centre.face, x, y}), way);
            } else {
                const std::optional<Place> there = surface.shifted(centre, way.x, way.y);
                visit(there ? surface.cellAt(*there) : kNoCell, way);
            }
        }
    }
}

} // namespace coil
