#pragma once

#include "core/surface/surface.h"

#include <vector>

namespace coil {

/// About the middle of the map. On a cube that is the middle of the front, and the other faces follow.
enum class Symmetry : std::uint8_t {
    None,
    LeftRight,
    TopBottom,
    BothMirrors,
    HalfTurn,
    QuarterTurn, ///< Needs a square.
    FourSides,   ///< A cube's quarter turns about its upright axis.
    SixFaces,    ///< The same on each face of a cube, as the net shows them.
};

bool fits(Symmetry symmetry, const Surface& surface);

/// How many copies a symmetry makes, counting the original. One that does not fit the surface makes just
/// that.
int copyCount(const Surface& surface, Symmetry symmetry);
/// Copy 0 is the pose itself. On an axis, several copies share a cell.
Pose symmetricPose(const Surface& surface, Symmetry symmetry, int copy, Pose pose);
/// What a symmetry leaves in place on one face.
struct SymmetryAxes {
    bool hasUpright = false; ///< The line between left and right.
    bool hasLevel = false;   ///< The line between top and bottom.
    bool hasPivot = false;   ///< The middle, about which the face turns.

    bool operator==(const SymmetryAxes&) const = default;
};
SymmetryAxes axesOn(const Surface& surface, Symmetry symmetry, int face);
/// The cells and all their copies, each once.
std::vector<Cell> withSymmetricCopies(const Surface& surface, Symmetry symmetry, std::vector<Cell> cells);

} // namespace coil
