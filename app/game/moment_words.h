#pragma once

#include "core/replay/analysis/timeline.h"

#include <QString>

// What a replay's Timeline holds, in words.

namespace coil {

/// As the seat was called at a tick.
QString nameAt(const Timeline& timeline, const Roster& roster, int seat, Tick tick);
/// Such as "Bot 4 ran into Player 1, at length 37".
QString momentText(const Timeline& timeline, const Roster& roster, const ReplayMoment& moment);

} // namespace coil
