#pragma once

#include "app/base/worker.h"
#include "core/match/match.h"
#include "core/replay/summary.h"

#include <QString>

namespace coil {

/// Records a match into a file as it is played. A Worker does all the encoding and writing, and the file is
/// never more than a second behind. Only addAndKeepUp() waits for the disk. One thread at a time may use it.
class Recorder {
public:
    /// The worker must outlive it. Wait for that to know that the file holds all that was added.
    Recorder(Worker& worker, QString path, RecordingInfo info);
    ~Recorder();

    /// Call it with the match as it opens, and after each of its steps. It only copies what the step did.
    /// A recording that falls minutes behind is given up.
    void add(const Match& match);
    /// The same for a match that runs as fast as it can. It waits for the worker now and then, so as never to
    /// fall behind, and finishes on a failure().
    void addAndKeepUp(const Match& match);
    /// Writes the last part of a second too. Call it when the match stands still.
    void flush();
    /// No file is made before this. Then its folder is made too, and the whole match so far is written.
    void keep();
    /// Closes the file. Later ticks are ignored.
    void finish();

    const QString& path() const;
    /// keep() came in time, so there is or will be a file.
    bool isKept() const { return m_isKept; }
    bool isFinished() const { return m_isFinished; }
    /// Why the recording has stopped, such as a full disk, or else empty. What was written still plays.
    std::string failure() const;

private:
    class Batch;
    class File;

    /// Gives the worker the ticks so far, as one block of the file.
    void handOver(bool isLast = false);

    Worker& m_worker;
    std::shared_ptr<File> m_file;
    std::shared_ptr<Batch> m_batch; ///< Null until the match has opened.
    bool m_isKept = false;
    bool m_isFinished = false;
};

} // namespace coil
