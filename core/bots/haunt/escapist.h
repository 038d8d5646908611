#pragma once

#include "core/bots/bots.h"

namespace coil {

/// Steers a girl: it explores, fetches keys and makes for the exit, by cells that it reaches before any
/// monster that it knows of could.
std::unique_ptr<Pilot> makeEscapist(const World& world, Random random);

} // namespace coil
