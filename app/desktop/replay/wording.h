#pragma once

#include "core/replay/summary.h"

#include <QString>

// What the library and the scrubber both say about a replay.

namespace coil::wording {

QString modeOf(const Summary& summary);
/// The people by name, and the bots by number.
QString playersOf(const Summary& summary);
QString dateOf(const Summary& summary);

} // namespace coil::wording
