#pragma once

#include "hardware/rig/rig.h"

#include <QString>

// Rigs on disk. Opening and saving throw a Refusal that names the file and the cause.

namespace coil::led {

/// Where the LED panel keeps the user's rig.
QString ownRigFile();

Rig openRig(const QString& path);
/// The file is replaced whole or not at all. Comments in an existing rig file are kept.
void saveRig(const QString& path, const Rig& rig);

} // namespace coil::led
