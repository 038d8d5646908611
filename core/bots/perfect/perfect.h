#pragma once

#include "core/bots/bots.h"

namespace coil {

/// Alone, it fills the board in few moves and cannot lose. Elsewhere it plays as the strongest general bot.
/// docs/internals/bots.md gives the method and its limits.
std::unique_ptr<Pilot> makePerfectBot(const World& world, Random random);

} // namespace coil
