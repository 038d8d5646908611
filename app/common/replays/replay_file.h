#pragma once

#include "core/replay/progress.h"
#include "core/replay/replay.h"

#include <QString>

// Replays on disk. Each of these throws a Refusal that names the file and the cause, and runs on any thread.

namespace coil {

Replay openReplay(const QString& path);

/// Reads only the two ends of a file that was closed properly, and so finds no damage in between.
Summary readSummary(const QString& path);

/// Writes a range of ticks as a replay for watching only. The file appears whole or not at all. False if it
/// was cancelled.
bool saveClip(const Replay& replay, Tick from, Tick to, const QString& path,
              const OnProgress& progress = neverCancel);

} // namespace coil
