#include "app/storage/folders.h"

#include <QStandardPaths>

namespace coil::folders {
namespace {

QString data() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/coil";
}

} // namespace

QString levels() {
    return data() + "/levels";
}

QString packs() {
    return data() + "/packs";
}

QString replays() {
    return data() + "/replays";
}

QString stamps() {
    return data() + "/stamps";
}

QString recovery() {
    return data() + "/recovery";
}

QString scoresFile() {
    return data() + "/scores.sqlite";
}

QString settingsFile() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/coil/settings.ini";
}

} // namespace coil::folders
