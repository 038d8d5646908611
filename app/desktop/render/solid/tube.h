#pragma once

#include "app/desktop/render/sprites/sprite.h"

namespace coil {

/// A body as a solid view is to draw it.
struct Tube {
    EntityId body = kNoEntity;
    Rgb colour;
    SpriteImage pattern;          ///< It covers two cells of its length, and all of its girth.
    float shown = 1;              ///< The share of its length that is there, from the head.
    float girth = 1;              ///< Against that of its shape.
    Model studs = Model::Omitted; ///< One stands on each cell of it, where those are large on screen.
};

/// The measures of a BodyShape, in cells.
struct TubeShape {
    float halfWidth = 0;
    float halfHeight = 0;
    float clearance = 0;  ///< Under it.
    float squareness = 0; ///< From 0 for an ellipse towards 1 for a box.
    float taper = 0;      ///< The length over which its tail narrows.
    float overhang = 0;   ///< How far it reaches beyond its last node.
    float intoWarp = 0;   ///< How far it goes on from the node before a gap.
    float bulge = 0;      ///< The share by which a meal swells it.
    float banking = 0;    ///< Radians that it rolls in a right-angled turn.
    float step = 0;       ///< Between its rings, where it bends.
    float finish = 0;     ///< As in a Coat.
};

const TubeShape& tubeShapeOf(const Entity& body);

/// A cut across a tube. Each stretch of tube begins and ends with one that has no girth.
struct TubeRing {
    Spot spot;       ///< On its middle line, facing the head.
    float girth = 0; ///< Against that of its shape.
    float along = 0; ///< Cells from the head.
    float bank = 0;  ///< Radians, with the right side down.
    bool isFirst = false;
};

/// Replaces `rings` with those of a body within an extent, from the tail on. Corners are rounded, and a
/// straight run has a ring only every `longestRun` cells. Bends have `fineness` times as many as usual.
void traceTube(std::vector<TubeRing>& rings, const Surface& surface, const Entity& body, BodyExtent extent,
               float longestRun, float fineness);

} // namespace coil
