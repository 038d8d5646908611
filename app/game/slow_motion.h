#pragma once

#include "app/game/feed.h"
#include "app/game/recent_past.h"

namespace coil {

/// Plays a MatchStretch once, slowly, and stays on its last tick.
class SlowMotion final : public Feed {
public:
    SlowMotion(const MatchStretch& stretch, Roster roster);

    /// `seconds` are of real time.
    void advance(double seconds);
    /// It has ended, and its last effects have had time to fade.
    bool isAtRest() const;

    const IndexedScene& indexedScene() const override { return m_scene; }
    double time() const override { return m_time; }
    Phase phase() const override { return Phase::Over; }
    const Level* level() const override { return nullptr; }
    const Roster& roster() const override { return m_roster; }
    std::span<const change::Effect> effects() const override { return m_effects; }
    bool hasJumped() const override { return m_scene.isNew(); }
    void markShown() override;

private:
    std::deque<std::vector<Change>> m_ticks; ///< Those still to come.
    Roster m_roster;
    IndexedScene m_scene;
    std::vector<change::Effect> m_effects;
    double m_time;
    double m_secondsSinceEnd = 0;
};

} // namespace coil
