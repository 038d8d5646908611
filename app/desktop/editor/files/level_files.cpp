#include "app/desktop/editor/files/level_files.h"

#include "app/desktop/forms/words.h"
#include "app/formats/formats.h"
#include "app/storage/folders.h"
#include "core/edit/amend_level_text.h"
#include "core/edit/generators.h"
#include "core/level/file_head.h"
#include "core/modes/configure.h"

#include <QDir>

namespace coil {

LevelFiles::LevelFiles(LevelDocument& document)
    : DocumentFile(FileKind::Level, "coil"), m_document(document) {
    for (const auto signal : {&LevelDocument::editFinished, &LevelDocument::modifiedChanged})
        connect(&document, signal, this, &LevelFiles::noteEdit);
    connect(this, &DocumentFile::saved, this, [this](bool isNewFile) {
        if (isNewFile)
            m_document.notify({(QDir::cleanPath(path()).startsWith(QDir::cleanPath(folders::levels()) + '/')
                                    ? tr("Saved. The level is now in Play.")
                                    : tr("Saved. Play offers only the levels in %1").arg(folders::levels()))
                                   .toStdString()});
    });
}

void LevelFiles::begin(Level level) {
    attach({}, {});
    m_document.load(std::move(level));
}

void LevelFiles::prepareFirstSave(const QString& path) {
    if (m_document.committed().name == kUntitled)
        m_document.edit(tr("Rename"),
                        [&path](Level& level) { level.name = titleOfFile(path.toStdString()); });
}

void LevelFiles::exportTo(const QString& path) {
    runInBackground([this, path, level = m_document.committed()] {
        return [this, path, loss = exportLevel(level, path.toStdString())] {
            m_document.notify({tr("Exported to %1").arg(path).toStdString()});
            if (!loss.empty())
                Q_EMIT trouble(shownText(loss));
        };
    });
}

LevelFiles::Writer LevelFiles::writer() const {
    return [level = m_document.committed()](const std::string& base, const std::string& path) {
        return amendLevelText(base, path, level);
    };
}

LevelFiles::Reader LevelFiles::reader() {
    return [this](const std::string& text, const std::string& path) {
        return [this, level = readLevel(text, path)](Load how) {
            if (how == Load::Replace)
                m_document.load(level);
            else
                m_document.edit(tr("Reload"), [&level](Level& edited) { edited = level; });
        };
    };
}

} // namespace coil
