#pragma once

#include "core/match/match.h"

#include <deque>

namespace coil {

/// A stretch of a match: its Scene at some tick, and the Changes of each tick after that.
struct MatchStretch {
    Scene start;
    std::deque<std::vector<Change>> ticks;
};

/// Keeps the last second of a match, so that a person's death can be shown again.
class RecentPast {
public:
    explicit RecentPast(const Scene& scene) : m_recent{scene, {}} {}

    /// Call it after each tick.
    void follow(const Match& match);

    /// It ends with the tick in which a person last died. Null if none has.
    const MatchStretch* lastDeath() const { return m_victim == kNoSeat ? nullptr : &m_lastDeath; }
    int victim() const { return m_victim; }

private:
    MatchStretch m_recent;
    MatchStretch m_lastDeath;
    int m_victim = kNoSeat;
};

} // namespace coil
