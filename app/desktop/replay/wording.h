#pragma once

#include "app/desktop/play/mode_guide.h"
#include "core/replay/summary.h"

#include <QString>

// What the library and the scrubber both say about a replay.

namespace coil::wording {

/// For a mode that this release lacks, it holds only a title.
ModeGuide guideOf(const Summary& summary);
QString modeOf(const Summary& summary);
QString nameOf(const Summary& summary, int seat, Control control);
/// The people by name, and the bots by number.
QString playersOf(const Summary& summary);
QString dateOf(const Summary& summary);

} // namespace coil::wording
