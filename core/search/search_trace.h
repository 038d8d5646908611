#pragma once

#include "core/scene/change.h"

#include <vector>

namespace coil {

/// What the search overlay shows of one actor. Walls and bodies are blocked, and the rest is unsearched.
struct SearchTrace {
    /// What is left of the route being followed, from the actor's own cell to its goal. Empty without one.
    std::vector<Cell> path;
    /// The cells that the search behind that route reached, in no fixed order.
    std::vector<Cell> searched;

    EntityId actor = kNoEntity;
    int sight = 0;           ///< How many cells it sees; 0 for an actor that does not go by sight.
    Cell lastSeen = kNoCell; ///< Where it last saw its prey, or was told of it.
};

} // namespace coil
