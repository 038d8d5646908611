#pragma once

#include "core/scene/time.h"

#include <functional>

namespace coil {

/// Told now and then, on the working thread, which share of a long job is done. Returning false cancels it.
using OnProgress = std::function<bool(double share)>;

inline bool neverCancel(double /*share*/) {
    return true;
}

/// Reports once for each second of a job that runs from one tick to another.
inline bool goesOn(const OnProgress& progress, Tick from, Tick now, Tick to) {
    return now >= to || (now - from) % kTicksPerSecond != 0 ||
           progress(static_cast<double>(now - from) / (to - from));
}

} // namespace coil
