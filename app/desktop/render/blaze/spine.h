#pragma once

#include "app/desktop/render/sprites/sprite.h"

namespace coil {

/// A cut across a spine or a ribbon.
struct Joint {
    QVector2D at;
    QVector2D side;     ///< From there to the right-hand edge of the flames.
    float vertebra = 0; ///< Counting from 0 at the head.
    float bank = 0;     ///< Of a ribbon: 1 in a turn to the right, and -1 in one to the left.

    bool operator==(const Joint&) const = default;
};

/// The part of a spine between two joints, which are both in the coordinates of one face.
struct Bone {
    int face = 0;
    Joint front;
    Joint back;
    Tint flames; ///< Not premultiplied.
};

struct SpineLook {
    Tint flames;
    float halfWidth = 1; ///< Of the flames, in cells.
    int taper = 10;      ///< The nodes over which its tail narrows.
};

/// Adds the part of a body that lies within an extent, from the tail on. One bone stands for as many
/// vertebrae as lie in a line, so that a long body takes few triangles.
void addSpine(std::vector<Bone>& bones, const Surface& surface, const Entity& body, BodyExtent extent,
              const SpineLook& look);

} // namespace coil
