#include "app/game/replay_feed.h"

#include "app/base/logging.h"
#include "core/base/refusal.h"

#include <cmath>

namespace coil {
namespace {

constexpr Tick kLongestPlay = kTicksPerSecond / 2;

Tick tickShowing(double time) {
    return static_cast<Tick>(std::ceil(time));
}

} // namespace

void ReplayFeed::playTo(double time) {
    if (time < m_time || time - m_time > kLongestPlay)
        return jumpTo(time);
    m_playback.playTo(tickShowing(m_time = time));
}

void ReplayFeed::jumpTo(double time) {
    m_playback.seek(tickShowing(m_time = time));
    m_playback.clearEffects();
    m_hasJumped = true;
}

void ReplayFeed::jumpToMove(int seat, int direction) {
    m_playback.seekMove(seat, direction);
    jumpTo(m_playback.tick());
}

Feed::Phase ReplayFeed::phase() const {
    return scene().stage().as<Outcome>(Field::State) == Outcome::Running ? Phase::Running : Phase::Over;
}

const Level* ReplayFeed::level() const {
    try {
        if (!std::exchange(m_hasReadLevel, true))
            m_level = m_playback.replay().setup().level;
    } catch (const Refusal& refusal) {
        qCDebug(gameLog) << "A replay's level cannot be read:" << refusal.what();
    }
    return m_level ? &*m_level : nullptr;
}

void ReplayFeed::markShown() {
    m_playback.scene().markDrawn();
    m_playback.clearEffects();
    m_hasJumped = false;
}

} // namespace coil
