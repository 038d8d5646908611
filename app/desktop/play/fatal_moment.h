#pragma once

#include "app/desktop/render/picture.h"
#include "app/game/live_match.h"
#include "app/game/slow_motion.h"

namespace coil {

/// The last death of a person, in slow motion, with a ring round the victim's head.
class FatalMoment {
public:
    /// The match was played to its end, and the person who died last has neither come back nor won.
    static bool isIn(const LiveMatch& match);
    /// It must be in the match, which it does not need afterwards.
    explicit FatalMoment(const LiveMatch& match);

    /// Plays on by `elapsed` seconds. It must live until the picture draws something else.
    void draw(Picture& picture, float elapsed);
    bool isAtRest() const { return m_feed.isAtRest(); }

private:
    SlowMotion m_feed;
    int m_victim;
};

} // namespace coil
