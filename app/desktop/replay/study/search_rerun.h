#pragma once

#include "app/desktop/job.h"
#include "core/replay/rerun.h"

namespace coil {

/// Keeps a match running beside a replay's playhead, so that the search overlay has bots and monsters to ask.
class SearchRerun : public QObject {
    Q_OBJECT

public:
    /// The replay must outlive it.
    explicit SearchRerun(const Replay& replay);

    /// Null while it catches up in the background, after a jump or a step back.
    const Match* matchAt(Tick tick);
    void stop();

Q_SIGNALS:
    void caughtUp();
    void failed(const QString& cause);

private:
    const Replay& m_replay;
    std::shared_ptr<Rerun> m_run;
    Job m_catchingUp;
};

} // namespace coil
