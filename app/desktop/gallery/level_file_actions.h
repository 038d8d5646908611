#pragma once

#include <QString>

// What the gallery does to files. All of it waits for the disk, and throws Refusal.

namespace coil {

/// Whether the level has a `.coil` file to itself, and is neither built in nor in a pack.
bool isOwnFile(const std::string& source);
/// Changes only the name within the file. Scores go by what the level holds, and progress and campaigns by
/// the file's name, so all of those stay with it.
void renameLevel(const QString& path, const QString& name);
/// Copies any level into the user's folder, under a new name. Returns the path of the copy.
QString duplicateLevel(const std::string& source, const QString& name);

} // namespace coil
