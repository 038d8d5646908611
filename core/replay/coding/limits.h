#pragma once

#include "core/scene/scene.h"

#include <string>

// What a replay may hold. Within these limits no file can exhaust memory or drive a view out of range.

namespace coil::replay {

inline constexpr int kMostEntities = 1 << 17;
/// Of a keyframe, and again of the ticks up to the next. A Change is one unit, and more if it touches much.
inline constexpr std::int64_t kMostWork = 1 << 21;
/// In all the columns of a keyframe and its ticks.
inline constexpr std::size_t kMostNumbers = 1 << 23;
/// Leaves timers room below the largest Tick.
inline constexpr Tick kLastTick = 200 * 86'400 * kTicksPerSecond;
inline constexpr Trail::Serial kFurthestSerial = Trail::Serial{1} << 40;
/// Of any field without a narrower range.
inline constexpr std::int32_t kLargestValue = 1 << 30;

// These throw Refusal.
[[noreturn]] void refuse(const std::string& cause);
[[noreturn]] void refuseNumber(std::int64_t number, std::int64_t least, std::int64_t most, const char* what);

inline void require(bool holds, const char* causeIfNot) {
    if (!holds) [[unlikely]]
        refuse(causeIfNot);
}

inline std::int64_t within(std::int64_t number, std::int64_t least, std::int64_t most, const char* what) {
    if (number < least || number > most) [[unlikely]]
        refuseNumber(number, least, most, what);
    return number;
}

/// An enum that ends in Count. A higher number may be a word that a later version has added.
template <class Enum>
Enum knownAs(std::int64_t number) {
    require(number >= 0 && number < static_cast<int>(Enum::Count),
            "it holds something that this version of Coil does not know");
    return static_cast<Enum>(number);
}
Tile knownTile(std::int64_t number);

void checkValue(Kind kind, Field field, std::int32_t value);
/// What must hold of an entity at the end of a tick, though not between the Changes that set it up.
void checkSettled(const Entity& entity);

} // namespace coil::replay
