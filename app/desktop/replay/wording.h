#pragma once

#include "core/replay/summary.h"

#include <QString>

// What the library and the scrubber both say about a replay.

namespace coil::wording {

/// "1:05", or "1:02:05".
QString clock(Tick tick);
/// "1:05.25".
QString preciseClock(Tick tick);
QString modeOf(const Summary& summary);
QString nameOf(const Summary& summary, int seat, Control control);
/// The people by name, and the bots by number.
QString playersOf(const Summary& summary);
QString dateOf(const Summary& summary);

} // namespace coil::wording
