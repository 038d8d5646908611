#pragma once

#include "core/match/input.h"
#include "core/match/random.h"

#include <memory>

namespace coil {

/// Plays a serpent to win: it gathers vertebrae, lassoes hamlets, parries ice, and fetches its tail back.
std::unique_ptr<Pilot> makeBlazeBot(const World& world, Random random);

} // namespace coil
