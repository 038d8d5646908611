#pragma once

#include "hardware/rig/rig.h"

#include <QString>

#include <functional>

// Rigs on disk. Opening and saving throw a Refusal that names the file and the cause.

namespace coil::led {

/// Where the LED panel keeps the user's rig.
QString userRigFile();

Rig openRig(const QString& path);
/// The same, but nothing if the file is missing or empty.
std::optional<Rig> findRig(const QString& path);

struct SavedRig {
    Rig rig;
    QString copy; ///< Where something that was replaced is kept. Empty as a rule.
};

/// Changes the rig as it is on disk now, if there is one, and keeps its comments. Replacing panels that are
/// neither a preset's nor `expendable` keeps the old rig as `previous-NAME`. A damaged rig is kept too.
SavedRig amendRig(const QString& path, const std::function<Rig(const std::optional<Rig>&)>& amend,
                  const std::vector<Panel>& expendable = {});
SavedRig saveRig(const QString& path, const Rig& rig);

} // namespace coil::led
