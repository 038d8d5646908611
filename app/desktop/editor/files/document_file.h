#pragma once

#include "app/desktop/editor/files/recovery.h"
#include "app/storage/file_kind.h"
#include "app/storage/file_watcher.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

/// The file of a level or campaign that is being edited. It saves in the background, notices other programs,
/// keeps a copy for recovery, and asks the user before any work would be lost.
class DocumentFile : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has them")
    Q_PROPERTY(Question question READ question NOTIFY changed)
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString suffix MEMBER m_suffix CONSTANT)
    Q_PROPERTY(QString leftoverText READ leftoverText NOTIFY changed)
    Q_PROPERTY(bool changedOnDisk READ isChangedOnDisk NOTIFY changed)

public:
    /// While a file is `Opening` nothing is asked, but the document must rest just the same.
    enum class Question { None, SaveFirst, Overwrite, Recover, SaveAs, Export, Opening };
    Q_ENUM(Question)

    /// Empty until the document has a file.
    QString path() const { return m_path; }
    virtual QString name() const = 0;
    /// Where dialogs begin.
    Q_INVOKABLE QString folder() const;
    /// For a new file of this document, without a suffix.
    Q_INVOKABLE QString baseName() const;
    QString leftoverText() const;
    bool isChangedOnDisk() const { return m_onDisk != m_known; }
    bool isSaving() const { return m_isSaving; }
    /// For quitting. It looks at the file once more, since a document whose file is gone or damaged is
    /// unsaved.
    bool hasUnsavedWork();

    /// Reads it on another thread, and then drops unsaved work without asking. A Refusal is told as
    /// trouble().
    void open(const QString& path) { loadInBackground(path, Load::Replace); }
    /// Goes on at once if all is saved, and else when the user has saved or given up their work.
    void afterAsking(std::function<void()> next);
    Q_INVOKABLE void save();
    /// As a step of the history, so that nothing is lost by it.
    Q_INVOKABLE void reload() { loadInBackground(m_path, Load::AsEdit); }
    /// Ends the notice of a change on disk. The next save replaces what that file says, but not its comments.
    Q_INVOKABLE void keepMine();

    Question question() const { return m_question; }
    Q_INVOKABLE void ask(coil::DocumentFile::Question question);
    // The answers. To cancel recovery puts it off until the next start.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void recover();
    Q_INVOKABLE void saveAs(const QString& path);

Q_SIGNALS:
    void changed();
    void saved(bool isNewFile);
    /// A file has been opened, reloaded or recovered.
    void loaded();
    void trouble(const QString& message);

protected:
    /// Makes a file's text, changing `base` as little as it can. It runs on another thread.
    using Writer = std::function<std::string(const std::string& base, const std::string& path)>;
    enum class Load : std::uint8_t { Replace, AsEdit };
    /// Puts what has been read into the document.
    using Loader = std::function<void(Load)>;
    /// Reads a file's text on any thread. Throws Refusal.
    using Reader = std::function<Loader(const std::string& text, const std::string& path)>;

    DocumentFile(FileKind kind, QString suffix);

    virtual bool isModified() const = 0;
    virtual void setModified(bool modified) = 0;
    /// Of the document as it is now.
    virtual Writer writer() const = 0;
    virtual Reader reader() = 0;
    /// The document is about to be saved in a file for the first time.
    virtual void prepareFirstSave(const QString& /*path*/) {}
    virtual void saveUnderNewName() { ask(Question::SaveAs); }

    /// `text` is what the file holds. An empty path is for a document without a file.
    void attach(const QString& path, std::string text);
    /// Call it after each edit, and when isModified() changes.
    void noteEdit();
    /// Ends any question. What `work` returns runs on this thread. A Refusal is told, and cancels.
    void runInBackground(std::function<std::function<void()>()> work);

private:
    using Text = std::optional<std::string>; ///< Nothing stands for no file.

    void loadInBackground(const QString& path, Load how);
    void finishSave(const QString& path, std::string text, bool isEditedSince);
    void noteOnDisk(Text text);
    bool isValid(const Text& text);
    void goOn();
    void keepForRecovery();

    const FileKind m_kind;
    QString m_suffix;
    QString m_path;
    std::string m_base; ///< What saving changes as little as it can.
    Text m_known;       ///< What the user takes the file to hold.
    Text m_onDisk;      ///< What it held at the last look.
    FileWatcher m_watcher;

    // These two count up, so that background work can tell that it is out of date.
    int m_attachments = 0;
    int m_edits = 0;
    bool m_isSaving = false;
    QString m_nextSave; ///< Was asked for during a save.

    Question m_question = Question::None;
    std::function<void()> m_goOn;

    Recovery m_recovery;
    std::optional<Recovery::Work> m_leftover; ///< While it is offered.
    QTimer m_recoveryDelay;
    Worker m_worker;
};

} // namespace coil
