#include "app/desktop/replay/scrubber/screening.h"

namespace coil {
namespace {

constexpr Tick kLongestPlay = kTicksPerSecond / 2;

Tick tickShowing(double time) {
    return static_cast<Tick>(std::ceil(time));
}

} // namespace

void Screening::playTo(double time) {
    if (time < m_time || time - m_time > kLongestPlay)
        return cutTo(time);
    m_playback.playTo(tickShowing(m_time = time));
}

void Screening::cutTo(double time) {
    m_playback.seek(tickShowing(m_time = time));
    m_playback.clearEffects();
    m_picture.cut();
}

void Screening::draw(float elapsed) {
    m_picture.draw(m_playback.scene(), m_time, m_playback.effects(), elapsed);
    m_playback.clearEffects();
}

} // namespace coil
