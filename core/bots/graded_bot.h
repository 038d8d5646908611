#pragma once

#include "core/bots/bots.h"

namespace coil {

/// Takes a shortest route to the nearest food, and looks no further than its next cell for danger.
std::unique_ptr<Pilot> makeEasyBot(const World& world, Random random);
/// Also keeps out of pockets and away from other heads, and follows a tail while no meal is safe.
std::unique_ptr<Pilot> makeNormalBot(const World& world, Random random);
/// Also looks ahead against the nearest snake, and fights it for territory.
std::unique_ptr<Pilot> makeHardBot(const World& world, Random random);

} // namespace coil
