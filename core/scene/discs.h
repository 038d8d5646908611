#pragma once

#include "core/scene/scene.h"

// The measures of the discs that make up a trail, in fixed-point units.

namespace coil {

inline constexpr int kDiscSpacing = kUnitsPerCell / kDiscsPerCell;
inline constexpr int kTrailRadius = kUnitsPerCell * 2 / 5;
inline constexpr int kThinRadius = kUnitsPerCell / 5;
inline constexpr int kFatRadius = kUnitsPerCell * 9 / 10;

/// Of a trail's discs, and within reason whatever a replay says.
inline int discRadiusOf(const Entity& body) {
    return std::clamp(body[Field::Value], kThinRadius, kFatRadius);
}

} // namespace coil
