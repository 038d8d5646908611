#pragma once

#include "core/match/world.h"

namespace coil {

/// The nearest angle to `aim` along which a serpent's head meets no raised spikes.
Angle clearOfSpikes(const World& world, const Snake& serpent, Angle aim);

/// Whether the cell has a switch that would open at least as many gates as it shuts, or a plate that would
/// open any.
bool opensGates(const World& world, Cell cell);

} // namespace coil
