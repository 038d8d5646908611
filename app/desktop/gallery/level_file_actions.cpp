#include "app/desktop/gallery/level_file_actions.h"

#include "app/storage/file_name.h"
#include "app/storage/folders.h"
#include "app/storage/level_library.h"
#include "app/storage/output_file.h"
#include "core/base/wording.h"
#include "core/edit/amend_level_text.h"
#include "core/edit/rule_edits.h"
#include "core/modes/configure.h"

#include <QDir>

namespace coil {
namespace {

void writeRenamed(const std::string& source, std::string_view name, const QString& path) {
    OutputFile file(path, FileKind::Level);
    const std::string text = openLevelText(source);
    Level level = levelFrom(levelFileOf(text, source));
    rename(level, name);
    const bool isMovingAi = QString::fromStdString(source).endsWith(".map", Qt::CaseInsensitive);
    file.write(amendLevelText(isMovingAi ? "" : text, source, level));
    file.commit();
}

} // namespace

bool isOwnFile(const std::string& source) {
    return fileOfLevel(source).endsWith(".coil", Qt::CaseInsensitive);
}

void renameLevel(const QString& path, const QString& name) {
    writeRenamed(path.toStdString(), name.toStdString(), path);
}

QString duplicateLevel(const std::string& source, const QString& name) {
    QDir().mkpath(folders::levels());
    const QString path = freePath(folders::levels() + '/' + fileNameFor(name), ".coil");
    writeRenamed(source, shortened(name.toStdString(), kMaxNameBytes), path);
    return path;
}

} // namespace coil
