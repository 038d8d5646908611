#pragma once

#include "core/base/translation.h"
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

/// "the WHAT at [3, 4]". `what` is translated already.
std::string placedName(std::string_view what, const Surface& surface, Cell cell);

/// A fault that several cells may share, reported once at the first, whose placedName() is the fault's %1.
Finding findingAt(std::span<const Cell> cells, const Surface& surface, Finding::Severity severity,
                  std::string_view what, Phrase fault);

/// Finds a missing start, starts that face a wall, things in walls, food that cannot be reached, and sealed
/// floor.
std::vector<Finding> checkMap(const Level& level);

} // namespace coil
