#pragma once

#include <QString>

// Where the user's own files live, by the XDG rules. Both programs use the same folders.

namespace coil::folders {

QString scoresFile();
QString settingsFile();

} // namespace coil::folders
