#include "app/game/slow_motion.h"

#include <cmath>

namespace coil {
namespace {

// Against real time. It slows down from the one to the other.
constexpr double kFirstPace = 0.6;
constexpr double kLastPace = 0.2;
constexpr double kFadingSeconds = 1.5;

} // namespace

SlowMotion::SlowMotion(const MatchStretch& stretch, Roster roster)
    : m_ticks(stretch.ticks), m_roster(std::move(roster)), m_time(stretch.start.tick()) {
    m_scene.jumpTo(stretch.start);
}

void SlowMotion::advance(double seconds) {
    m_secondsSinceEnd += m_ticks.empty() ? seconds : 0;
    const auto left = static_cast<double>(m_ticks.size());
    m_time = std::min(m_time + seconds * kTicksPerSecond *
                                   std::lerp(kLastPace, kFirstPace, left / kTicksPerSecond),
                      scene().tick() + left);
    for (; scene().tick() < m_time; m_ticks.pop_front()) {
        m_scene.apply(m_ticks.front());
        for (const Change& change : m_ticks.front())
            if (const auto* effect = std::get_if<change::Effect>(&change))
                m_effects.push_back(*effect);
    }
}

bool SlowMotion::isAtRest() const {
    return m_secondsSinceEnd > kFadingSeconds;
}

void SlowMotion::markShown() {
    m_scene.markDrawn();
    m_effects.clear();
}

} // namespace coil
