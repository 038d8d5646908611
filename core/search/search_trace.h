#pragma once

#include "core/surface/geometry.h"

#include <vector>

namespace coil {

/// What the search overlay shows of one actor. Walls and bodies are blocked, and the rest is unsearched.
struct SearchTrace {
    /// What is left of the route being followed, from the actor's own cell to its goal. Empty without one.
    std::vector<Cell> path;
    /// The cells that the search behind that route reached, in no fixed order.
    std::vector<Cell> searched;
};

} // namespace coil
