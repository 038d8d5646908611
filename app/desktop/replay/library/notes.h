#pragma once

#include "app/base/worker.h"
#include "app/storage/output_file.h"
#include "app/storage/replay_file.h"

#include <QString>

#include <functional>
#include <map>

namespace coil {

/// What the user adds to a replay. It lies in a small JSON file beside it, so that a recording is never
/// rewritten and keeps the name that scores know it by.
struct Notes {
    static constexpr int kLongestText = 200;

    QString title;
    bool isStarred = false;
    std::map<Tick, QString> bookmarks;

    bool operator==(const Notes&) const = default;
};

/// Empty where there are none, or they cannot be read.
Notes readNotes(const QString& replayPath);

/// Those that a shared replay carries inside. They hold until there are any beside it.
Notes notesInside(const Replay& replay);
/// Writes one file that holds a replay and its title and bookmarks. Throws Refusal.
void saveWithNotes(const Replay& replay, Notes notes, OutputFile& file);

/// Changes the notes as they are on disk now. A file that cannot be read is kept with `.bak` added, and empty
/// notes leave no file. Throws Refusal.
void editNotes(const QString& replayPath, const std::function<void(Notes&)>& edit);

/// Does editNotes() in the background.
class NotesWriter : public QObject {
    Q_OBJECT

public:
    void edit(const QString& replayPath, std::function<void(Notes&)> change);
    /// Call it before reading or moving notes, so that no edit is missed.
    void wait() { m_worker.wait(); }

Q_SIGNALS:
    void trouble(const QString& message);

private:
    Worker m_worker;
};

} // namespace coil
