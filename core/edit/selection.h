#pragma once

#include "core/edit/symmetry.h"
#include "core/edit/unrolled_surface.h"
#include "core/level/level.h"

namespace coil {

enum class FlipOrTurn : std::uint8_t { FlipLeftRight, FlipTopBottom, Clockwise, Anticlockwise };

/// What a selection has become, and a line for each piece that was lost on the way.
struct MovedArea {
    Area area;
    std::vector<std::string> lost;
};
/// These leave bare floor behind. Starts keep their seats, and warps and routes stay tied to cells outside.
/// The symmetric copies of the area move with it, and give way where they overlap it.
/// The area's anchor goes to `to`.
MovedArea moveArea(Level& level, const Area& area, Cell to, Symmetry symmetry = Symmetry::None);
/// About the area's middle, or its anchor's face if it takes in a corner of a cube's net.
MovedArea turnArea(Level& level, const Area& area, FlipOrTurn turn, Symmetry symmetry = Symmetry::None);

} // namespace coil
