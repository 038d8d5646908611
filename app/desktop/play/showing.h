#pragma once

#include "app/desktop/render/picture.h"
#include "app/game/live_match.h"

namespace coil {

/// A live match and its picture, run by the wall clock.
class Showing {
public:
    /// Throws Refusal, and then goes on with the match that it had.
    void start(const Setup& setup, const BotKind& botKind, Tick headStart = 0);
    void start(std::unique_ptr<LiveMatch> match);

    /// Null until the first start().
    LiveMatch* match() { return m_match.get(); }
    const LiveMatch* match() const { return m_match.get(); }
    Picture& picture() { return m_picture; }

    /// Runs the match up to this very moment, `haste` times as fast as the clock.
    void catchUp(int haste = 1);
    /// Also forgets the match's effects, so read them first. `elapsed` is in seconds.
    void draw(float elapsed);

private:
    std::unique_ptr<LiveMatch> m_match;
    Picture m_picture;
    std::optional<std::chrono::steady_clock::time_point> m_ranUntil; ///< Empty until it is first seen.
};

} // namespace coil
