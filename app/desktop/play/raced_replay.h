#pragma once

#include "app/desktop/render/sprites/sprite.h"
#include "core/replay/playback.h"

#include <QCoreApplication>

namespace coil {

/// A solo replay that runs beside a live match. It is only seen, and touches nothing.
class RacedReplay {
    Q_DECLARE_TR_FUNCTIONS(RacedReplay)

public:
    explicit RacedReplay(Replay replay);

    /// Moves to the same time in its own match. `time` is the live match's, in ticks.
    void follow(const Scene& live, double time);

    /// Moves to a time of its own match.
    void seek(double time);

    Tick tick() const { return m_playback.tick(); }
    /// None once its replay has ended.
    Sprites sprites();
    /// How far it has come.
    QString standing();

private:
    const Scene& scene() { return m_playback.scene().scene(); }

    Playback m_playback;
    double m_time = 0;
    // Where a match waits for its first key, the race is between the first moves.
    Instant m_firstMove = 0;
    Instant m_firstLiveMove = 0;
};

} // namespace coil
