#pragma once

#include "core/match/rule.h"

namespace coil::rules {

/// Snakes that steer freely, and slide along what is in their way.
extern const RuleSpec kSerpents;

/// The head and the vertebrae right behind it, which are never broken off or spent.
inline constexpr int kSkullVertebrae = 3;
/// A little under half a cell, so that a head fits through any gap.
inline constexpr int kHeadRadius = kUnitsPerCell * 9 / 20;
/// The skull is wider than the spine: it takes in whatever comes this near to the head's centre.
inline constexpr int kSkullReach = kUnitsPerCell * 5 / 4;
inline constexpr int kVertebraSpacing = kUnitsPerCell / kVertebraePerCell;

inline bool isInSkull(const Trail& spine, Trail::Serial node) {
    return node > spine.headSerial() - kSkullVertebrae;
}
bool isFrozen(const World& world, const Snake& serpent);

} // namespace coil::rules
