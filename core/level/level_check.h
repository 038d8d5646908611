#pragma once

#include "core/level/level.h"

namespace coil {

/// Something that is wrong with a map that can nevertheless be played.
struct Finding {
    enum class Severity : std::uint8_t {
        Warning, ///< Its designer may mean it.
        Error,
    };

    Severity severity = Severity::Error;
    Cell cell = kNoCell; ///< kNoCell when it concerns the whole map.
    std::string cause;
};

/// A fault that several cells may share, reported once at the first: "the WHAT at [3, 4] FAULT".
Finding findingAt(std::span<const Cell> cells, const Surface& surface, Finding::Severity severity,
                  const std::string& what, const std::string& fault);

/// Finds a missing start, starts that face a wall, things in walls, food that cannot be reached, and sealed
/// floor.
std::vector<Finding> checkMap(const Level& level);

} // namespace coil
