#pragma once

#include "core/surface/terrain.h"

// Sight runs in a straight line from centre to centre, over the edges of a torus or cube, for at most `range`
// cells as the crow flies. Walls between the two cells stop it. It may graze one wall's corner, but passes
// neither between two walls that touch at a corner nor over a corner of the cube. Warps do not bend it.

namespace coil {

/// The same both ways. Either cell may be a wall.
bool canSee(const Terrain& terrain, Cell from, Cell to, int range);

/// Overwrites `visible` with every cell that canSee() accepts, in ascending order. Costs the cube of the
/// range.
void listVisible(const Terrain& terrain, Cell from, int range, std::vector<Cell>& visible);

} // namespace coil
