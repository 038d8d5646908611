#pragma once

#include <QString>

namespace coil {

/// "Tom's Maze" is "tom-s-maze": a name that is safe for a file.
QString fileNameFor(const QString& title);
/// The first of `STEM.x`, `STEM-2.x` and so on that no file has. The suffix begins with its dot.
QString freePath(const QString& stem, const QString& suffix);

} // namespace coil
