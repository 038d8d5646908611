#pragma once

#include "core/base/source_place.h"
#include "core/level/level.h"

namespace coil {

inline constexpr int kMaxDrawnFood = 10'000;

/// Gives a level without a map the surface, tiles, starts and food that are drawn in `text`, which begins at
/// `place`, perhaps in the middle of that line. Returns the place of the first row. Throws Refusal.
SourcePlace readDrawnMap(Level& level, Shape shape, std::string_view text, const SourcePlace& place,
                         bool beginsMidLine);
/// The rows that readDrawnMap() reads back.
std::vector<std::string> drawMap(const Level& level);

} // namespace coil
