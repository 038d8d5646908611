#pragma once

#include "app/desktop/render/sprites/motion.h"
#include "core/look/palette.h"

namespace coil {

/// A straight stretch of a ribbon, one cell wide, on one face.
struct Strip {
    Spot front; ///< The centre of its first block, facing the head.
    // Blocks count from 1 at the head, and are fractional between moves.
    float firstBlock = 1;
    float lastBlock = 1;
    Rgb colour;
};

/// Adds a ribbon, from its tail to its head. `time` is in ticks.
void addRibbon(std::vector<Strip>& strips, const Surface& surface, const Entity& body, double time, Tick now);

} // namespace coil
