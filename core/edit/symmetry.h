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
/// The cells and all their copies, each once.
std::vector<Cell> withSymmetricCopies(const Surface& surface, Symmetry symmetry, std::vector<Cell> cells);

} // namespace coil
