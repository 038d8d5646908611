#pragma once

#include "app/game/live_match.h"
#include "core/frame/frame.h"
#include "hardware/rig/rig.h"

namespace coil::led {

/// Bots play one level after another, each made to fit a rig, for ever.
class Playlist {
public:
    /// The built-in levels that look best on a rig: those of its shape, the most crowded first.
    static std::vector<std::string> levelsFor(const Rig& rig);

    /// `levels` are names or paths. One that is refused is passed over. Throws Refusal if all are.
    Playlist(Rig rig, std::vector<std::string> levels, std::uint64_t seed,
             LiveMatch::Duration timePerLevel = std::chrono::seconds(90));

    /// Plays on and redraws. A match that has ended, or has had its time, makes way for the next.
    void advance(LiveMatch::Duration elapsed);
    /// Goes on to the next level. Like advance(), it throws Refusal once none can be played.
    void skip();

    const Level& level() const { return *m_match->level(); }
    const Scene& scene() const { return m_match->scene(); }
    const Frame& frame() const { return m_frame; }

private:
    Rig m_rig;
    std::vector<std::string> m_levels;
    std::uint64_t m_seed;
    LiveMatch::Duration m_timePerLevel;
    std::size_t m_played = 0;
    LiveMatch::Duration m_timeLeft{};
    std::unique_ptr<LiveMatch> m_match;
    Frame m_frame;
};

} // namespace coil::led
