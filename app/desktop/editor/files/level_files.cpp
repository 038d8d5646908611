#include "app/desktop/editor/files/level_files.h"

#include "app/desktop/forms/words.h"
#include "app/formats/formats.h"
#include "app/storage/folders.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/edit/splice.h"
#include "core/modes/configure.h"

#include <QDir>
#include <QLocale>

namespace coil {
namespace {

constexpr std::chrono::seconds kRecoveryDelay(1);
/// Other programs save in several steps.
constexpr std::chrono::milliseconds kDiskLull(100);

std::string textOfFile(const QString& path) {
    return readFile(path, path.toStdString(), kMaxLevelMegabytes);
}

} // namespace

LevelFiles::LevelFiles(LevelDocument& document) : m_document(document), m_recovery(folders::recovery()) {
    m_diskLull.setSingleShot(true);
    m_diskLull.setInterval(kDiskLull);
    connect(&m_diskLull, &QTimer::timeout, this, &LevelFiles::compareWithDisk);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_diskLull, qOverload<>(&QTimer::start));

    m_recoveryDelay.setSingleShot(true);
    connect(&m_recoveryDelay, &QTimer::timeout, this, &LevelFiles::keepForRecovery);
    const auto followWork = [this] {
        if (!m_document.isModified() && !m_orphan) {
            m_recoveryDelay.stop();
            m_recovery.drop();
        } else if (m_document.isModified() && !m_recoveryDelay.isActive()) {
            m_recoveryDelay.start(kRecoveryDelay);
        }
    };
    connect(&document, &LevelDocument::settled, this, followWork);
    connect(&document, &LevelDocument::modifiedChanged, this, followWork);

    m_orphan = m_recovery.adoptOrphan();
    m_question = m_orphan ? Question::Recover : Question::None;
}

QString LevelFiles::folder() const {
    if (!m_path.isEmpty())
        return QFileInfo(m_path).path();
    QDir().mkpath(folders::levels());
    return folders::levels();
}

QString LevelFiles::baseName() const {
    return m_path.isEmpty() ? fileNameFor(m_document.name()) : QFileInfo(m_path).completeBaseName();
}

QString LevelFiles::orphanText() const {
    if (!m_orphan)
        return {};
    return tr("Coil ended before %1 was saved. A copy was kept on %2.")
        .arg(m_orphan->origin.isEmpty() ? tr("a new level") : QFileInfo(m_orphan->origin).fileName(),
             QLocale().toString(m_orphan->keptAt, QLocale::ShortFormat));
}

void LevelFiles::begin(Level level) {
    tieTo({}, {});
    m_document.load(std::move(level));
}

void LevelFiles::open(const QString& path) {
    std::string text = textOfFile(QFileInfo(path).absoluteFilePath());
    Level level = readLevel(text, path.toStdString());
    tieTo(path, std::move(text));
    m_document.load(std::move(level));
}

void LevelFiles::tieTo(const QString& path, std::string text) {
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_onDisk = m_text = std::move(text);
    m_isChangedOnDisk = false;
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!m_path.isEmpty())
        m_watcher.addPaths({m_path, folder()});
    Q_EMIT changed();
}

void LevelFiles::afterAsking(std::function<void()> next) {
    m_goOn = std::move(next);
    if (m_document.isModified())
        ask(Question::SaveFirst);
    else if (!m_orphan)
        goOn();
}

void LevelFiles::save() {
    if (m_path.isEmpty())
        return ask(Question::SaveAs);
    compareWithDisk();
    if (m_isChangedOnDisk && textOnDisk())
        return ask(Question::Overwrite);
    saveAs(m_path);
}

void LevelFiles::saveAs(const QString& path) {
    const bool isSaved = attempt([&] {
        std::string text = spliceLevel(m_text, path.toStdString(), m_document.committed());
        writeFile(path.toStdString(), text);
        const bool isNewFile = path != m_path;
        tieTo(QString(path), std::move(text));
        m_document.setModified(false);
        if (isNewFile)
            m_document.remark({(QDir(folder()) == QDir(folders::levels())
                                    ? tr("Saved. The level is now in Play.")
                                    : tr("Saved. Play offers only the levels in %1").arg(folders::levels()))
                                   .toStdString()});
    });
    isSaved ? goOn() : cancel();
}

void LevelFiles::exportTo(const QString& path) {
    attempt([&] {
        exportLevel(m_document.committed(), path.toStdString());
        m_document.remark({tr("Exported to %1").arg(path).toStdString()});
    });
}

std::optional<std::string> LevelFiles::textOnDisk() const {
    try {
        return textOfFile(m_path);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

void LevelFiles::compareWithDisk() {
    if (m_path.isEmpty())
        return;
    m_watcher.addPath(m_path); // a file that was replaced is watched no longer
    const bool differs = textOnDisk() != m_onDisk;
    if (std::exchange(m_isChangedOnDisk, differs) != differs)
        Q_EMIT changed();
}

/// As a step of the history, so that nothing is lost by it.
void LevelFiles::reload() {
    attempt([this] {
        std::string text = textOfFile(m_path);
        m_document.edit(tr("Reload"), [&](Level& level) { level = readLevel(text, m_path.toStdString()); });
        tieTo(QString(m_path), std::move(text));
        m_document.setModified(false);
    });
}

void LevelFiles::keepMine() {
    m_onDisk = textOnDisk();
    m_isChangedOnDisk = false;
    m_document.setModified(true);
    if (m_onDisk) {
        try {
            readLevel(*m_onDisk, m_path.toStdString());
            m_text = *m_onDisk;
        } catch (const Refusal&) {
            m_document.remark(
                {tr("The file on disk is no level, so saving replaces all of it.").toStdString()});
        }
    }
    Q_EMIT changed();
}

void LevelFiles::ask(Question question) {
    m_question = question;
    Q_EMIT changed();
}

void LevelFiles::cancel() {
    if (std::exchange(m_orphan, std::nullopt))
        m_recovery.leave();
    else
        m_goOn = {};
    goOn();
}

void LevelFiles::discard() {
    if (std::exchange(m_orphan, std::nullopt))
        m_recovery.drop();
    goOn();
}

void LevelFiles::goOn() {
    ask(Question::None);
    if (const std::function<void()> next = std::exchange(m_goOn, {}))
        next();
}

void LevelFiles::recover() {
    m_goOn = {};
    const bool isRecovered = attempt([this] {
        const Recovery::Work work = *m_orphan;
        m_document.load(readLevel(work.text, tr("The recovery file").toStdString()));
        m_document.setModified(true);
        tieTo(work.origin, work.text);
        if (!m_path.isEmpty())
            if (std::optional<std::string> onDisk = textOnDisk(); work.beganFrom(onDisk))
                m_onDisk = std::move(onDisk);
        compareWithDisk();
    });
    if (!isRecovered)
        m_recovery.leave(); // or the next edit would replace the only copy
    m_orphan.reset();
}

void LevelFiles::keepForRecovery() {
    m_recovery.keep(m_document.committed(), m_text, m_path, m_onDisk, [this](const std::string& cause) {
        m_document.remark({tr("No recovery copy was kept:").toStdString(), cause});
    });
}

bool LevelFiles::attempt(const std::function<void()>& action) {
    ask(Question::None);
    try {
        action();
        return true;
    } catch (const Refusal& refusal) {
        Q_EMIT trouble(shownText(refusal.what()));
        return false;
    }
}

} // namespace coil
