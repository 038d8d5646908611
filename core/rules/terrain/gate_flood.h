#pragma once

#include "core/rules/terrain/gates.h"
#include "core/search/breadth_first.h"

namespace coil::rules {

/// What decides where a snake can still go.
struct Traveller {
    ColourSet thrown = 0;       ///< The switches, as it finds them.
    int length = 1;             ///< In cells. A plate is of use only if the body spans from it to the gate.
    std::span<const Cell> pits; ///< Floor that will have crumbled, sorted.
};

/// Spreads a search over the floor, and through each gate that is open or can be opened from what has been
/// reached. False if it stops at `limit` cells.
bool floodPastGates(const World& world, const Traveller& traveller, BreadthFirst& search, int limit);

} // namespace coil::rules
