#pragma once

#include "core/bots/bots.h"

namespace coil {

/// Takes a shortest route to the nearest food.
std::unique_ptr<Pilot> makeEasyBot(const World& world, Random random);
/// Also keeps out of pockets that are too small for it, and away from other heads.
std::unique_ptr<Pilot> makeNormalBot(const World& world, Random random);

} // namespace coil
