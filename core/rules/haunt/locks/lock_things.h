#pragma once

#include "core/level/thing_spec.h"

namespace coil::rules {

inline constexpr int kLockColours = 6;
extern const Setting kLockColour;

extern const ThingSpec kKey;
extern const ThingSpec kDoor;
extern const ThingSpec kExit;

Thing keyAt(Cell cell, int colour);
Thing doorAt(Cell cell, int colour);
Thing exitAt(Cell cell);

/// "the red key at [3, 4]"
std::string describe(const Level& level, const Thing& thing);

} // namespace coil::rules
