#pragma once

#include "app/desktop/play/play_model.h"
#include "app/desktop/replay/films/exporter.h"
#include "app/desktop/replay/library/library.h"
#include "app/desktop/replay/scrubber/scrubber.h"

namespace coil {

/// The Replays panel: the library, the replay that is open, and the ways from it back into a match.
class ReplaysModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(coil::ReplayLibrary* library READ library CONSTANT)
    Q_PROPERTY(coil::Scrubber* scrubber READ scrubber NOTIFY opened)
    Q_PROPERTY(coil::Exporter* exporter READ exporter CONSTANT)
    Q_PROPERTY(coil::Job* catchingUp READ catchingUp CONSTANT)
    /// The library's other runs of the open replay's level, newest first.
    Q_PROPERTY(QStringList otherRuns READ otherRuns NOTIFY otherRunsChanged)
    Q_PROPERTY(QString lastFolder MEMBER m_lastFolder NOTIFY lastFolderChanged)

public:
    ReplaysModel(Services& services, PlayModel& play);

    ReplayLibrary* library() { return &m_library; }
    /// Null while no replay is open.
    Scrubber* scrubber() { return m_scrubber; }
    Exporter* exporter() { return &m_exporter; }
    Job* catchingUp() { return &m_catchingUp; }

    /// Plays a replay that has been read from a file.
    void load(const QString& path, Replay replay);
    /// Reads the file in the background first. If that is refused, it emits trouble() and keeps the open
    /// replay.
    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void close() { show(nullptr); }

    /// Plays on from the playhead, in the seat that the camera follows or else the first. If that has no
    /// snake then, it offers its last moment alive.
    Q_INVOKABLE void takeOver();
    /// Goes to a tick and a seat first.
    Q_INVOKABLE void takeOverAt(int tick, int seat);
    /// At the last chance that has been found.
    Q_INVOKABLE void takeWayOut();
    Q_INVOKABLE void editLevel();
    /// Copies the open replay there with its notes, and goes on with the copy.
    Q_INVOKABLE void addToLibrary();
    Q_INVOKABLE void race();
    QStringList otherRuns() const;
    Q_INVOKABLE void compareWith(int otherRun);
    /// A name for an export of the open replay, without an ending.
    Q_INVOKABLE QString exportName() const;
    Q_INVOKABLE void exportTo(const QString& path, QQuickItem* view);

Q_SIGNALS:
    void opened();
    void otherRunsChanged();
    void editRequested(const coil::Level& level);
    /// The seat that was to be taken over has no snake at the playhead.
    void lastAliveOffered(const QString& name, int tick, int seat);
    void lastFolderChanged();
    void trouble(const QString& message);

private:
    void show(Scrubber* scrubber);
    /// It lacks the level.
    MatchRequest requestForReplay() const;
    std::vector<const LibraryEntry*> comparableRuns() const;
    void rememberFolderOf(const QString& path);

    Services& m_services;
    PlayModel& m_play;
    ReplayLibrary m_library;
    Scrubber* m_scrubber = nullptr; ///< A child.
    Exporter m_exporter;
    Job m_opening;
    Job m_catchingUp;
    QString m_lastFolder; ///< Where a file was last opened or saved, outside the library.
};

} // namespace coil
