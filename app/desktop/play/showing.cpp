#include "app/desktop/play/showing.h"

namespace coil {
namespace {

/// Of a longer gap, such as a window that was hidden, only this much counts.
constexpr std::chrono::milliseconds kLongestGap(125);

} // namespace

void Showing::start(const Setup& setup, const BotKind& botKind, Tick headStart) {
    auto match = std::make_unique<LiveMatch>(setup, botKind);
    for (Tick tick = 0; tick < headStart && match->phase() == LiveMatch::Phase::Running; ++tick)
        match->advance(std::chrono::nanoseconds(std::chrono::seconds(1)) / kTicksPerSecond);
    start(std::move(match));
}

void Showing::start(std::unique_ptr<LiveMatch> match) {
    m_match = std::move(match);
    m_picture.setSearches(std::nullopt);
    m_match->clearEffects();
    m_ranUntil.reset();
    draw(0);
}

void Showing::catchUp(int haste) {
    const auto now = std::chrono::steady_clock::now();
    const LiveMatch::Duration gap = now - std::exchange(m_ranUntil, now).value_or(now);
    m_match->advance(std::min<LiveMatch::Duration>(gap, kLongestGap) * haste);
}

void Showing::draw(float elapsed) {
    const LiveMatch::Phase phase = m_match->phase();
    m_picture.setMarksPeople(phase == LiveMatch::Phase::Countdown || phase == LiveMatch::Phase::Paused);
    m_picture.draw(m_match->scene(), m_match->time(), m_match->effects(), elapsed);
    m_match->clearEffects();
}

} // namespace coil
