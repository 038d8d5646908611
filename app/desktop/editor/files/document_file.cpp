#include "app/desktop/editor/files/document_file.h"

#include "app/desktop/forms/words.h"
#include "app/storage/file_name.h"
#include "app/storage/folders.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "core/level/level_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace coil {
namespace {

constexpr std::chrono::seconds kRecoveryDelay(1);

std::string textOfFile(const QString& path) {
    return readFile(path, path.toStdString(), kMaxLevelMegabytes);
}

std::optional<std::string> textIfReadable(const QString& path) try {
    return textOfFile(path);
} catch (const Refusal&) {
    return std::nullopt;
}

} // namespace

DocumentFile::DocumentFile(FileKind kind, QString suffix)
    : m_kind(kind),
      m_suffix(std::move(suffix)),
      m_recovery(folders::recovery(), m_suffix),
      m_leftover(m_recovery.takeLeftover()) {
    m_question = m_leftover ? Question::Recover : Question::None;
    connect(&m_watcher, &FileWatcher::touched, this, [this] {
        m_worker.post([this, path = m_path, attachment = m_attachments] {
            m_worker.report([this, attachment, text = path.isEmpty() ? Text() : textIfReadable(path)] {
                if (attachment == m_attachments && !m_path.isEmpty())
                    noteOnDisk(text);
            });
        });
    });
    m_recoveryDelay.setSingleShot(true);
    connect(&m_recoveryDelay, &QTimer::timeout, this, &DocumentFile::keepForRecovery);
    connect(qApp, &QCoreApplication::aboutToQuit, this, [this] { // as on logging out
        if (m_recoveryDelay.isActive())
            keepForRecovery();
    });
}

QString DocumentFile::folder() const {
    if (!m_path.isEmpty())
        return QFileInfo(m_path).path();
    QDir().mkpath(folders::levels());
    return folders::levels();
}

QString DocumentFile::baseName() const {
    return m_path.isEmpty() ? fileNameFor(name()) : QFileInfo(m_path).completeBaseName();
}

QString DocumentFile::leftoverText() const {
    if (!m_leftover)
        return {};
    const QString unnamed = m_kind == FileKind::Level ? tr("a new level") : tr("a new campaign");
    return tr("Coil ended before %1 was saved. A copy was kept on %2.")
        .arg(m_leftover->origin.isEmpty() ? unnamed : QFileInfo(m_leftover->origin).fileName(),
             QLocale().toString(m_leftover->keptAt, QLocale::ShortFormat));
}

bool DocumentFile::hasUnsavedWork() {
    if (!m_path.isEmpty() && !m_isSaving)
        noteOnDisk(textIfReadable(m_path));
    return m_isSaving || isModified();
}

void DocumentFile::loadInBackground(const QString& path, Load how) {
    m_worker.start([=, this, read = reader()](const std::stop_token& /*stop*/, const Worker::Report& report) {
        try {
            const std::string text = textOfFile(QFileInfo(path).absoluteFilePath());
            report([=, this, load = read(text, path.toStdString())] {
                if (m_question != Question::Opening)
                    return;
                load(how);
                attach(path, text);
                setModified(false);
                ask(Question::None);
                Q_EMIT loaded();
            });
        } catch (const Refusal& refusal) {
            report([this, cause = shownText(refusal.what())] {
                if (m_question == Question::Opening)
                    ask(Question::None);
                Q_EMIT trouble(cause);
            });
        }
    });
    ask(Question::Opening);
}

void DocumentFile::attach(const QString& path, std::string text) {
    ++m_attachments;
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_onDisk = m_known = m_base = std::move(text);
    m_watcher.watch(m_path);
    Q_EMIT changed();
}

void DocumentFile::noteEdit() {
    ++m_edits;
    if (!isModified() && !m_leftover) {
        m_recoveryDelay.stop();
        m_recovery.remove();
    } else if (isModified() && !m_recoveryDelay.isActive()) {
        m_recoveryDelay.start(kRecoveryDelay);
    }
}

void DocumentFile::afterAsking(std::function<void()> next) {
    m_goOn = std::move(next);
    if (m_isSaving)
        return; // Its end comes back here.
    if (isModified())
        ask(Question::SaveFirst);
    else if (!m_leftover)
        goOn();
}

void DocumentFile::save() {
    m_path.isEmpty() ? saveUnderNewName() : saveAs(m_path);
}

void DocumentFile::saveAs(const QString& path) {
    if (std::exchange(m_isSaving, true)) {
        m_nextSave = path;
        return ask(Question::None);
    }
    if (m_path.isEmpty())
        prepareFirstSave(path);
    const bool isKnownDamaged = m_known && m_known != m_base && !isValid(m_known);
    runInBackground([=, this, own = m_path, write = writer(), base = m_base, known = m_known,
                     attachment = m_attachments, edits = m_edits]() -> std::function<void()> {
        const bool isOwn = path == own || isSameFile(path, own);
        if (isOwn || QFileInfo(path).path() == folders::levels())
            QFileInfo(path).dir().mkpath(".");
        OutputFile file(path, isOwn ? FileKind::Unknown : m_kind);
        const Text onDisk = isOwn && QFile::exists(path) ? Text(textOfFile(path)) : Text();
        if (onDisk && onDisk != known) {
            return [=, this] {
                m_isSaving = false;
                m_nextSave.clear();
                if (attachment != m_attachments)
                    return cancel();
                noteOnDisk(onDisk);
                ask(Question::Overwrite);
            };
        }
        std::string text = write(base, path.toStdString());
        file.write(text);
        if (onDisk && isKnownDamaged)
            keepCopy(path);
        file.commit();
        return [=, this, text = std::move(text)] {
            m_isSaving = false;
            if (attachment == m_attachments)
                finishSave(path, text, edits != m_edits);
            if (!m_nextSave.isEmpty())
                saveAs(std::exchange(m_nextSave, {}));
            else if (m_goOn)
                afterAsking(m_goOn);
        };
    });
}

void DocumentFile::finishSave(const QString& path, std::string text, bool isEditedSince) {
    const bool isNewFile = path != m_path;
    attach(path, std::move(text));
    setModified(isEditedSince);
    Q_EMIT saved(isNewFile);
}

void DocumentFile::runInBackground(std::function<std::function<void()>()> work) {
    ask(Question::None);
    const auto giveUp = [this](const QString& cause) {
        m_isSaving = false;
        m_nextSave.clear();
        cancel();
        Q_EMIT trouble(cause);
    };
    m_worker.post([this, work = std::move(work)] { m_worker.report(work()); }, giveUp);
}

void DocumentFile::noteOnDisk(Text text) {
    if (text == m_onDisk)
        return;
    m_onDisk = std::move(text);
    if (isChangedOnDisk() && !isValid(m_onDisk))
        setModified(true); // This is the only whole copy now.
    Q_EMIT changed();
}

bool DocumentFile::isValid(const Text& text) try {
    if (text)
        reader()(*text, m_path.toStdString());
    return text.has_value();
} catch (const Refusal&) {
    return false;
}

void DocumentFile::keepMine() {
    m_known = m_onDisk;
    if (m_known && isValid(m_known))
        m_base = *m_known;
    else if (m_known)
        Q_EMIT trouble(
            tr("%1 is damaged. Saving replaces all of it, and keeps it as a .bak file.").arg(m_path));
    setModified(true);
    Q_EMIT changed();
}

void DocumentFile::ask(Question question) {
    m_question = question;
    Q_EMIT changed();
}

void DocumentFile::cancel() {
    if (std::exchange(m_leftover, std::nullopt))
        m_recovery.release();
    else
        m_goOn = {};
    goOn();
}

void DocumentFile::discard() {
    if (std::exchange(m_leftover, std::nullopt))
        m_recovery.remove();
    goOn();
}

void DocumentFile::goOn() {
    ask(Question::None);
    if (const std::function<void()> next = std::exchange(m_goOn, {}))
        next();
}

void DocumentFile::recover() {
    if (!m_leftover)
        return;
    m_goOn = {};
    const Recovery::Work work = *m_leftover;
    ask(Question::None);
    try {
        reader()(work.text, tr("The recovery file").toStdString())(Load::Replace);
    } catch (const Refusal& refusal) {
        cancel(); // or the next edit would replace the only copy
        Q_EMIT trouble(shownText(refusal.what()));
        return;
    }
    setModified(true);
    attach(work.origin, work.text);
    if (!m_path.isEmpty())
        m_onDisk = textIfReadable(m_path);
    if (work.beganFrom(m_onDisk))
        m_known = m_onDisk;
    m_leftover.reset();
    Q_EMIT loaded();
    Q_EMIT changed();
}

void DocumentFile::keepForRecovery() {
    m_recovery.keep(
        std::bind_front(writer(), m_base, m_path.toStdString()), m_path, m_known,
        [this](const QString& cause) { Q_EMIT trouble(tr("No recovery copy was kept: %1").arg(cause)); });
}

} // namespace coil
