#pragma once

#include "core/level/level.h"

namespace coil {

struct PathQuery {
    Cell start;
    Cell goal;
};

struct PathAnswers {
    std::vector<int> lengths; ///< In moves; -1 where there is no route, or either end is a wall.
    double searchSeconds = 0; ///< Processor time of the searches, each writing out its whole route.
};

/// Reads `x0 y0 x1 y1` from each line, in map coordinates, or a Moving AI scenario. Throws Refusal.
std::vector<PathQuery> openPathQueries(const std::string& path, const Surface& surface);

PathAnswers answer(const Level& level, std::span<const PathQuery> queries);

} // namespace coil
