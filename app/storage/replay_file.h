#pragma once

#include "core/replay/progress.h"
#include "core/replay/replay.h"

#include <QString>

// Replays on disk. These run on any thread, and a Refusal from them names the file and the cause.

namespace coil {

/// By the ending of its name, in any letter case.
bool isReplayFile(const QString& path);

/// Where the user's notes on a replay lie.
inline QString notesPathOf(const QString& replayPath) {
    return replayPath + ".json";
}

Replay openReplay(const QString& path);

/// Reads only the two ends of a file that was closed properly, and so finds no damage in between.
Summary readSummary(const QString& path);

/// Writes a range of ticks as a replay for watching only. The file appears whole or not at all. False if it
/// was cancelled.
bool saveClip(const Replay& replay, Tick from, Tick to, const QString& path,
              const OnProgress& progress = neverCancel);

} // namespace coil
