#pragma once

#include <ctime>

namespace coil::bench {

/// The processor time that this program has used, which a busy machine disturbs less than the clock.
inline double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace coil::bench
