#pragma once

#include "core/level/level.h"

#include <QUndoStack>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <optional>

namespace coil {

/// The level that is being edited, and its history. An edit is first a draft, which shows but can still be
/// replaced or abandoned, and becomes one step of the history when it is committed.
class LevelDocument : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QString name READ name NOTIFY editFinished)
    Q_PROPERTY(bool modified READ isModified NOTIFY modifiedChanged)
    Q_PROPERTY(QString undoText READ undoText NOTIFY editFinished)
    Q_PROPERTY(QString redoText READ redoText NOTIFY editFinished)

public:
    /// One that throws Refusal has no effect.
    using Edit = std::function<void(Level&)>;

    explicit LevelDocument(Level level);
    ~LevelDocument() override;

    /// With any draft.
    const Level& level() const { return m_level; }
    const Level& committed() const { return m_committed ? *m_committed : m_level; }
    /// Begins another history, with the level counted as saved.
    void load(Level level);
    void setModified(bool modified) { modified ? m_history.resetClean() : m_history.setClean(); }

    /// Takes the place of any draft.
    void draft(const Edit& edit);
    void extendDraft(const Edit& edit);
    /// A draft that changes nothing leaves no step.
    void commit(const QString& title);
    void abandon();
    /// A whole step at once.
    void edit(const QString& title, const Edit& edit);

    /// Tells the user what an edit did besides, if anything.
    void notify(const std::vector<std::string>& lines);
    /// The same for pieces that an edit has lost.
    void notifyOfLoss(std::vector<std::string> lines);
    /// Runs an action, and tells the user of its Refusal.
    void attempt(const std::function<void()>& action);

    QString name() const { return QString::fromStdString(committed().name); }
    bool isModified() const { return !m_history.isClean(); }
    /// Empty when there is no such step.
    QString undoText() const { return m_history.undoText(); }
    QString redoText() const { return m_history.redoText(); }
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

Q_SIGNALS:
    void changed();
    /// There is no draft any more, and the level may be another.
    void editFinished();
    /// Comes before editFinished().
    void loaded();
    /// A step was undone or redone. Comes before editFinished().
    void historyMoved();
    void modifiedChanged();
    void notified(const QString& note);

private:
    void draftFrom(Level level, const Edit& edit);
    void emitEditFinished();

    Level m_level;
    std::optional<Level> m_committed; ///< Held only while there is a draft.
    QUndoStack m_history;
};

} // namespace coil
