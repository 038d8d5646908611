#pragma once

#include "app/storage/recorder.h"
#include "app/storage/replay_folder.h"
#include "core/replay/rerun.h"

namespace coil {

/// Records a match that `play` runs as fast as it can, and returns when the file is whole. Throws Refusal.
void recordAtOnce(const QString& path, const Roster& roster, MatchOrigin origin,
                  const std::function<void(const MatchWatcher&)>& play);

/// One match on its way into the replay folder. It gets there, from its first tick on, once people have
/// played for five seconds or it is asked for.
class Recording : public Recorder {
public:
    Recording(Worker& worker, const ReplayFolder& folder, std::string_view mode, const Roster& roster,
              MatchOrigin origin);

    /// Call it with the match as it opens, and after each tick.
    void follow(const Match& match);
    /// The name that its file has or would have.
    QString fileName() const;

private:
    Tick m_played = 0;
};

} // namespace coil
