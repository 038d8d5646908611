#pragma once

#include "core/match/match.h"
#include "core/replay/summary.h"

#include <QString>

namespace coil {

/// Records a match into a file as it is played. All encoding and writing happen on a thread of its own, and
/// the file is never more than a second behind. One thread at a time may call it.
class Recorder {
public:
    Recorder(QString path, Credits credits);
    /// Finishes, and waits for the file to be closed.
    ~Recorder();

    /// Call it with the match as it opens, and after each of its steps. It only copies what the step did.
    void add(const Match& match);
    /// No file is made before this. Then its folder is made too, a file of that name is replaced, and the
    /// whole match so far is written.
    void keep();
    /// Closes the file without waiting for that. Later ticks are ignored.
    void finish();
    /// Waits until all that was added is encoded, or after finish() until the file is closed. Whoever runs a
    /// match faster than real time calls it now and then, because a recording that falls far behind is given
    /// up.
    void catchUp();

    const QString& path() const;
    /// keep() came in time, so there is or will be a file.
    bool isKept() const;
    /// Nothing more will be written, so that destroying it waits for nothing.
    bool isDone() const;
    /// Why the recording has stopped, such as a full disk, or else empty. What was written still plays.
    std::string failure() const;

private:
    struct Worker;

    std::unique_ptr<Worker> m_worker;
};

} // namespace coil
