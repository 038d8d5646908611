#include "core/replay/playback.h"

#include "core/replay/file/cursor.h"
#include "core/replay/old_replays.h"

#include <algorithm>

namespace coil {
namespace {

/// Up to here it is cheaper to follow each Change than to index the scene anew.
constexpr Tick kLongestPlayedGap = kTicksPerSecond / 4;

} // namespace

Playback::Playback(Replay replay)
    : m_replay(std::move(replay)), m_cursor(std::make_unique<replay::Cursor>(m_replay.contents())) {
    m_scene.jumpTo(m_cursor->scene());
    replay::addMissingAnnotations(m_scene, m_replay.summary().mode);
}

Playback::Playback(Playback&&) noexcept = default;
Playback& Playback::operator=(Playback&&) noexcept = default;
Playback::~Playback() = default;

Tick Playback::lastTick() const {
    return m_cursor->lastTick();
}

const std::string& Playback::damage() const {
    return m_cursor->damage();
}

void Playback::seek(Tick target) {
    target = std::clamp(target, firstTick(), lastTick());
    if (target >= tick() && target - tick() <= kLongestPlayedGap)
        return stepTo(target, false);
    m_cursor->seek(target);
    m_scene.jumpTo(m_cursor->scene());
    replay::addMissingAnnotations(m_scene, m_replay.summary().mode);
}

void Playback::playTo(Tick target) {
    target < tick() ? seek(target) : stepTo(target, true);
}

void Playback::seekMove(int seat, int direction) {
    constexpr Tick kLongestWait = kTicksPerSecond;
    const auto lastMove = [this, seat]() -> Tick {
        const Entity* body = m_scene.scene().body(seat);
        return body ? static_cast<Tick>((body->movedAt + kInstantsPerTick - 1) / kInstantsPerTick) : -1;
    };
    const Tick from = tick();
    if (direction < 0) {
        seek(from - 1);
        return seek(std::clamp(lastMove(), from - kLongestWait, tick()));
    }
    for (const Tick before = lastMove();
         lastMove() == before && tick() < std::min(from + kLongestWait, lastTick());)
        seek(tick() + 1);
}

void Playback::stepTo(Tick target, bool gathersEffects) {
    while (tick() < target && m_cursor->step()) {
        if (m_cursor->passedKeyframe()) // which lets go of the memory of trails that are gone
            m_scene.jumpTo(m_cursor->scene());
        else
            m_scene.apply(m_cursor->changes());
        for (const Change& change : m_cursor->changes())
            if (const auto* effect = std::get_if<change::Effect>(&change); effect && gathersEffects)
                m_effects.push_back(*effect);
    }
    replay::addMissingAnnotations(m_scene, m_replay.summary().mode);
}

} // namespace coil
