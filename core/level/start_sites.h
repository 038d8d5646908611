#pragma once

#include "core/level/level.h"

namespace coil {

/// Adds a start with a clear run ahead, on bare floor. The first lies near the middle of the largest floor,
/// and each further one as far as it can from the others. False when there is no place for it.
bool addStart(Level& level);

} // namespace coil
