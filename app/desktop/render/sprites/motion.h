#pragma once

#include "core/scene/scene.h"

#include <QVector2D>

namespace coil {

/// A point and direction on a face, for drawing: in cells, and in radians clockwise from east.
struct Spot {
    int face = 0;
    QVector2D at;
    float angle = 0;

    QVector2D forward() const { return {std::cos(angle), std::sin(angle)}; }
    Spot turnedTo(float radians) const { return {face, at, radians}; }
    /// Offset in the spot's own directions: x ahead and y to the right. It may lie beyond the face.
    Spot offset(float ahead, float right) const {
        const QVector2D along = forward();
        return {face, at + along * ahead + QVector2D(-along.y(), along.x()) * right, angle};
    }
};

Spot spotOf(Place place);
Place placeOf(const Spot& spot);
/// `time` is in ticks.
Spot spotOfActor(const Surface& surface, const Entity& actor, double time);

/// Where a body's ends are between two moves, as fractional serials of its trail.
/// The head glides from its last node into its newest, and arrives as the next move falls due.
struct BodyExtent {
    double tail = 0;
    double head = 0;
};

/// `time` is in ticks.
BodyExtent extentOf(const Entity& body, double time);

/// The heading with which a body left `node` for the node after it.
Heading exitHeading(const Surface& surface, const Node& node, const Node& next);

/// The spot at a fractional serial within a body's extent.
Spot spotAlong(const Surface& surface, const Entity& body, double serial);

/// The head between two moves, with its angle easing round each turn.
Spot headSpot(const Surface& surface, const Entity& body, double time);

} // namespace coil
