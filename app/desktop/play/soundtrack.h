#pragma once

#include "app/desktop/sound/speaker.h"
#include "app/game/feed.h"

namespace coil {

/// Turns what happens in a match into sounds. What happens to people is loud, and to bots quiet.
class Soundtrack {
public:
    /// A replay that runs faster than this has no effects.
    static constexpr double kFastestHeard = 2;

    explicit Soundtrack(SoundOutput& speaker) : m_speaker(speaker) {}

    void restart();
    /// Plays the match's effects and music, and its countdown and ending.
    void follow(const Feed& feed);
    void play(const Scene& scene, const change::Effect& effect);
    void playMusic(const IndexedScene& scene);

private:
    struct Streak {
        Tick lastMeal = 0;
        int length = 0;
    };

    void playHeartbeat(int danger, Tick now);
    int extendStreak(int seat, Tick now);

    SoundOutput& m_speaker;
    Feed::Phase m_phase = Feed::Phase::Running;
    int m_count = 0;
    Tick m_nextBeat = 0;
    std::array<Streak, kMaxSeats> m_streaks;
};

} // namespace coil
