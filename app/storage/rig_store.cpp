#include "app/storage/rig_store.h"

#include "app/storage/folders.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "hardware/rig/presets.h"
#include "hardware/rig/rig_file.h"

#include <QDir>

namespace coil::led {
namespace {

QString keepAsPrevious(const QFileInfo& file, const std::string& text) {
    QString previous = file.dir().filePath("previous-" + file.fileName());
    if (QFile::exists(previous))
        keepCopy(previous);
    writeFile(previous.toStdString(), text);
    return previous;
}

} // namespace

QString userRigFile() {
    return QFileInfo(folders::settingsFile()).dir().filePath("rig.toml");
}

Rig openRig(const QString& path) {
    constexpr int kMaxMegabytes = 1;
    return readRig(readFile(path, path.toStdString(), kMaxMegabytes), path.toStdString());
}

std::optional<Rig> findRig(const QString& path) {
    return QFileInfo(path).size() > 0 ? std::optional(openRig(path)) : std::nullopt;
}

SavedRig amendRig(const QString& path, const std::function<Rig(const std::optional<Rig>&)>& amend,
                  const std::vector<Panel>& expendable) {
    SavedRig saved;
    amendFile(path, path == userRigFile() ? FileKind::Unknown : FileKind::Rig, [&](const std::string& text) {
        std::optional<Rig> old;
        try {
            old = findRig(path);
        } catch (const Refusal&) {
            saved.copy = keepCopy(path);
        }
        saved.rig = amend(old);
        checkRig(saved.rig);
        if (old && !old->hasPanelsOf(saved.rig) && old->panels != expendable && !presetWithPanelsOf(*old))
            saved.copy = keepAsPrevious(QFileInfo(path), text);
        return amendRigText(text, saved.rig);
    });
    return saved;
}

SavedRig saveRig(const QString& path, const Rig& rig) {
    return amendRig(path, [&rig](const std::optional<Rig>& /*old*/) { return rig; });
}

} // namespace coil::led
