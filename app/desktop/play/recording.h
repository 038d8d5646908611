#pragma once

#include "app/desktop/settings/preferences.h"
#include "app/storage/recorder.h"
#include "core/bots/bots.h"

#include <QCoreApplication>

namespace coil {

/// One match on its way into the replay folder. It gets there, from its first tick on, once people have
/// played for five seconds or it is asked for.
class Recording {
    Q_DECLARE_TR_FUNCTIONS(Recording)

public:
    Recording(std::string_view mode, const BotKind& bot, const Preferences& preferences);

    /// Call it with the match as it opens, and after each tick.
    void add(const Match& match);
    /// The same for the ticks before a match was taken over, which come faster than real time.
    void addPast(const Match& match);
    void keep();
    /// Ends the file without waiting for the disk.
    void finish();
    /// Ends the file and waits, so that it can be opened.
    void close();

    /// The name that its file has or would have.
    const QString& fileName() const { return m_fileName; }
    bool isKept() const { return m_isKept; }
    bool canBeKept() const { return m_recorder && !m_isFinished; }
    /// A sentence for the user, once, if the recording has stopped. Otherwise empty.
    QString takeTrouble();

private:
    QString m_fileName;
    std::unique_ptr<Recorder> m_recorder; ///< Null once it is closed or given up.
    Tick m_played = 0;
    bool m_isKept = false;
    bool m_isFinished = false;
    bool m_hasTold = false;
    std::string m_failure;
};

} // namespace coil
