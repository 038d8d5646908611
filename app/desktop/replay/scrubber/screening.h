#pragma once

#include "app/desktop/render/picture.h"
#include "core/replay/playback.h"

namespace coil {

/// A replay and its picture: to a Playback what Showing is to a LiveMatch.
class Screening {
public:
    explicit Screening(const Replay& replay) : m_playback(replay) {}

    Playback& playback() { return m_playback; }
    const Scene& scene() { return m_playback.scene().scene(); }
    Picture& picture() { return m_picture; }

    /// Plays on to a time, in ticks, and gathers the effects on the way. Over more than a stutter's worth, or
    /// backwards, it cuts.
    void playTo(double time);
    /// Goes to a time, and carries nothing over.
    void cutTo(double time);
    /// Also forgets the effects, so read them first. `elapsed` is in seconds.
    void draw(float elapsed);

private:
    Playback m_playback;
    Picture m_picture;
    double m_time = 0;
};

} // namespace coil
