#pragma once

#include "app/desktop/editor/files/recovery.h"
#include "app/desktop/editor/level_document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace coil {

/// Ties the document to its file, and asks the user before any work would be lost.
class LevelFiles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(Question question READ question NOTIFY changed)
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(QString orphanText READ orphanText NOTIFY changed)
    Q_PROPERTY(bool changedOnDisk READ isChangedOnDisk NOTIFY changed)

public:
    enum class Question { None, SaveFirst, Overwrite, Recover, SaveAs, Export };
    Q_ENUM(Question)

    explicit LevelFiles(LevelDocument& document);

    /// Empty until the level has a file.
    QString path() const { return m_path; }
    /// Where dialogs begin.
    Q_INVOKABLE QString folder() const;
    /// For a new file of this level, without a suffix.
    Q_INVOKABLE QString baseName() const;
    QString orphanText() const;
    bool isChangedOnDisk() const { return m_isChangedOnDisk; }

    // These two drop unsaved work without asking.
    /// Loads a level that has no file yet.
    void begin(Level level);
    /// Throws Refusal.
    void open(const QString& path);

    /// Goes on at once if all is saved, and else when the user has saved or given up their work.
    void afterAsking(std::function<void()> next);
    Q_INVOKABLE void save();
    Q_INVOKABLE void reload();
    /// Ends the notice of a change on disk. The next save replaces what that file says, but not its comments.
    Q_INVOKABLE void keepMine();

    Question question() const { return m_question; }
    Q_INVOKABLE void ask(coil::LevelFiles::Question question);
    // The answers. To cancel recovery puts it off until the next start.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void recover();
    Q_INVOKABLE void saveAs(const QString& path);
    Q_INVOKABLE void exportTo(const QString& path);

Q_SIGNALS:
    void changed();
    void trouble(const QString& message);

private:
    void tieTo(const QString& path, std::string text);
    /// Nothing if it cannot be read.
    std::optional<std::string> textOnDisk() const;
    void goOn();
    void compareWithDisk();
    void keepForRecovery();
    /// Ends any question. Returns false, having told why, if the action was refused.
    bool attempt(const std::function<void()>& action);

    LevelDocument& m_document;
    QString m_path;
    std::string m_text;                  ///< What saving changes as little as it can.
    std::optional<std::string> m_onDisk; ///< As far as the user knows.
    bool m_isChangedOnDisk = false;
    QFileSystemWatcher m_watcher;
    QTimer m_diskLull;

    Question m_question = Question::None;
    std::function<void()> m_goOn;

    Recovery m_recovery;
    std::optional<Recovery::Work> m_orphan; ///< While it is offered.
    QTimer m_recoveryDelay;
};

} // namespace coil
