#pragma once

#include "core/bots/bots.h"

namespace coil {

/// Blind: turns left or right at random, 1.25 times a second on average.
std::unique_ptr<Pilot> makeDriftBot(const World& world, Random random);

} // namespace coil
