#pragma once

#include "core/bots/bots.h"

namespace coil {

/// Steers a girl by what she can see: it explores, fetches keys and makes for the exit.
std::unique_ptr<Pilot> makeHauntBot(const World& world, Random random);

} // namespace coil
