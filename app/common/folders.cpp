#include "app/common/folders.h"

#include <QStandardPaths>

namespace coil::folders {

QString scoresFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/coil/scores.sqlite";
}

QString settingsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/coil/settings.ini";
}

} // namespace coil::folders
