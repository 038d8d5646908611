#pragma once

#include "core/replay/progress.h"
#include "core/replay/replay.h"

#include <optional>

namespace coil {

/// The bytes of a replay that holds only a range of another's ticks, as far as they play, and no Inputs.
/// Empty if it was cancelled.
std::optional<std::string> clipOf(const Replay& replay, Tick from, Tick to,
                                  const OnProgress& progress = neverCancel);

} // namespace coil
