#pragma once

#include "core/bots/bots.h"

namespace coil {

/// Steers a girl by what she can see: it explores, fetches keys and makes for the exit.
std::unique_ptr<Pilot> makeEscapist(const World& world, Random random);

} // namespace coil
