#include "app/storage/rig_store.h"

#include "app/storage/folders.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "hardware/rig/rig_file.h"

#include <QDir>

namespace coil::led {
namespace {

constexpr int kMaxRigMegabytes = 1;

std::string textAt(const QString& path) {
    return readFile(path, path.toStdString(), kMaxRigMegabytes);
}

} // namespace

QString ownRigFile() {
    return QFileInfo(folders::settingsFile()).dir().filePath("rig.toml");
}

Rig openRig(const QString& path) {
    return readRig(textAt(path), path.toStdString());
}

void saveRig(const QString& path, const Rig& rig) {
    if (path == ownRigFile())
        QFileInfo(path).dir().mkpath(".");
    writeFile(path.toStdString(), spliceRig(QFileInfo(path).isFile() ? textAt(path) : "", rig));
}

} // namespace coil::led
