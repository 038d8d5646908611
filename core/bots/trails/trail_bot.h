#pragma once

#include "core/match/body_spec.h"

namespace coil {

/// Looks a short way ahead, and reacts late.
std::unique_ptr<Pilot> makeEasyTrailBot(const World& world, Random random);
/// Takes the curve that leaves it the longest clear run, and goes for pick-ups on the way.
std::unique_ptr<Pilot> makeNormalTrailBot(const World& world, Random random);
/// Also searches for a way on after that curve, keeps out of other heads' way, and claims the most room.
std::unique_ptr<Pilot> makeHardTrailBot(const World& world, Random random);

} // namespace coil
