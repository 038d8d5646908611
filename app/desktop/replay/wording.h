#pragma once

#include "core/replay/summary.h"

#include <QString>

// What the library and the scrubber both say about a replay.

namespace coil::wording {

QString modeOf(const Summary& summary);
/// The people by name, and the bots by number.
QString playersOf(const Summary& summary);
QString dateOf(const Summary& summary);
/// Tells one solo run of a level from the others.
QString runOf(const Summary& summary);
/// How a solo run was won, such as "Goal reached!". Empty for any other match.
QString victoryOf(const Summary& summary);
/// "Playtest", "Taken over", or nothing.
QString originOf(const Summary& summary);

} // namespace coil::wording
