#pragma once

#include "core/replay/analysis/timeline.h"

namespace coil {

/// How long two runs of one level took to the same point, each from its first move.
struct Split {
    enum class Point : std::uint8_t { Meal, Key, Loop, Finish };

    Point point = Point::Meal;
    int number = 1;                           ///< Among those of its kind.
    std::array<std::optional<Tick>, 2> ticks; ///< Empty for a run that never got there.

    bool operator==(const Split&) const = default;
};

/// For the first seat of each, in the order in which either reached them. Of very many meals, only evenly
/// spaced ones count. Only a run that reached its goal has a finish.
std::vector<Split> splitsOf(const Timeline& one, const Timeline& other);

} // namespace coil
