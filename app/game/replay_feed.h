#pragma once

#include "app/game/feed.h"
#include "core/replay/playback.h"

namespace coil {

/// A replay, shown at any time between its ticks.
class ReplayFeed final : public Feed {
public:
    explicit ReplayFeed(const Replay& replay) : m_playback(replay), m_time(m_playback.firstTick()) {}

    const Playback& playback() const { return m_playback; }
    /// Plays on to a time, in ticks, and gathers the effects on the way. Backwards, or over more than half a
    /// second, it jumps.
    void playTo(double time);
    void jumpTo(double time);
    /// As Playback::seekMove() does.
    void jumpToMove(int seat, int direction);

    const IndexedScene& indexedScene() const override { return m_playback.scene(); }
    double time() const override { return m_time; }
    Phase phase() const override;
    const Level* level() const override;
    const Roster& roster() const override { return m_playback.replay().summary().info.roster; }
    std::span<const change::Effect> effects() const override { return m_playback.effects(); }
    bool hasJumped() const override { return m_hasJumped; }
    void markShown() override;

private:
    Playback m_playback;
    double m_time;
    bool m_hasJumped = false;
    mutable bool m_hasReadLevel = false;
    mutable std::optional<Level> m_level;
};

} // namespace coil
