#pragma once

#include <QString>

// Where the user's own files live, by the XDG rules. Both programs use the same folders.

namespace coil::folders {

/// The levels and campaigns here and below appear in Play.
QString levels();
/// The installed `.coilpack` files.
QString packs();
QString replays();
/// The editor's saved selections.
QString stamps();
/// Copies of the editor's unsaved work.
QString recovery();
QString scoresFile();
QString settingsFile();

} // namespace coil::folders
