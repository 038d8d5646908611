#pragma once

#include "core/rules/haunt/school/floor_plan.h"

namespace coil::rules {

/// Spaces that hang together behind one locked door.
struct Wing {
    std::vector<int> spaces; ///< From its heart outwards.
    std::vector<int> joints; ///< Partitions whose doorways connect them all.
    int entrance = -1;       ///< The partition to an earlier wing. The first has none.
};

/// At most `most` wings of about equal size, in an order in which they can be opened.
std::vector<Wing> divideIntoWings(const FloorPlan& plan, int most, Random& random);

} // namespace coil::rules
