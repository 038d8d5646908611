#pragma once

#include "core/match/world.h"

// Lets a pilot that thinks in whole cells steer a snake that moves by less.

namespace coil {

/// Asks the pilot at each cell's centre, and goes straight on in between. A snake that someone else has left
/// off the grid is first brought onto it, over no cell that its head does not touch already.
Input steerOnGrid(Pilot& pilot, const World& world, const Snake& snake);

/// The snake as such a pilot expects to find it when it is next asked.
Snake atNextCentre(const World& world, Snake snake);

} // namespace coil
