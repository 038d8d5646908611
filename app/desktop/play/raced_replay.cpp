#include "app/desktop/play/raced_replay.h"

#include <algorithm>

namespace coil {
namespace {

constexpr Rgb kPale{205, 225, 255};
/// Of a longer body only the front is drawn.
constexpr int kMostBeads = 1000;

/// 0 until the body has moved.
Instant lastMoveIn(const Scene& scene) {
    const Entity* body = scene.body(0);
    return body ? body->movedAt : 0;
}

bool waitsForKey(const Scene& scene) {
    return scene.stage()[Field::NoCountdown] != 0;
}

} // namespace

RacedReplay::RacedReplay(Replay replay) : m_playback(std::move(replay)) {
    while (waitsForKey(scene()) && m_firstMove == 0 && tick() < m_playback.lastTick()) {
        m_playback.seek(tick() + 1);
        m_firstMove = lastMoveIn(scene());
    }
}

void RacedReplay::follow(const Scene& live, double time) {
    if (waitsForKey(live) && m_firstLiveMove == 0)
        m_firstLiveMove = lastMoveIn(live);
    const bool hasStarted = !waitsForKey(live) || m_firstLiveMove != 0;
    const double lead = static_cast<double>(m_firstMove - m_firstLiveMove) / kInstantsPerTick;
    seek(hasStarted ? time + lead : 0);
}

void RacedReplay::seek(double time) {
    m_time = std::max(time, 0.0);
    m_playback.seek(static_cast<Tick>(std::ceil(m_time)));
}

Sprites RacedReplay::sprites() {
    static const SpriteImage bead("racer_bead");
    static const SpriteImage head("racer_head");

    const Entity* body = scene().body(0);
    if (!body || body->trail.empty() || m_time > m_playback.lastTick())
        return {};
    Sprites sprites;
    const BodyExtent extent = extentOf(*body, m_time);
    const double step = lookOf(*body).nodesPerCell * 0.75;
    const int beads = std::min(static_cast<int>((extent.head - extent.tail) / step), kMostBeads);
    for (int index = beads; index > 0; --index)
        sprites.push_back({bead, spotAlong(scene().surface(), *body, extent.head - index * step),
                           std::min(0.5F + 0.1F * (beads - index), 0.8F), paint(kPale, 0.55F)});
    sprites.push_back({head, headSpot(scene().surface(), *body, m_time), 1.3F, paint(kPale, 0.75F)});
    return sprites;
}

QString RacedReplay::standing() {
    const Entity& stage = scene().stage();
    const Entity* player = scene().player(0);
    return stage[Field::Goal] > 0 ? tr("Ghost %1 of %2").arg(stage[Field::Progress]).arg(stage[Field::Goal])
                                  : tr("Ghost %1").arg(player ? (*player)[Field::Score] : 0);
}

} // namespace coil
