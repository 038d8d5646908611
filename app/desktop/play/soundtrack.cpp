#include "app/desktop/play/soundtrack.h"

#include "core/look/cues.h"
#include "core/look/danger.h"
#include "core/look/figures.h"
#include "core/scene/standings.h"
#include "core/surface/free_travel.h"

namespace coil {
namespace {

using Phase = Feed::Phase;

constexpr Tick kStreakGap = ticksIn(2500);
constexpr float kWidestPan = 0.5F;

bool isPerson(const Scene& scene, int seat) {
    const Entity* player = seat == kNoSeat ? nullptr : scene.player(seat);
    return player && player->as<Control>(Field::State) != Control::Bot;
}

/// A cube may be turned any way, so its sounds come from the middle. A lone serpent is followed closely by
/// the camera, so sounds lie to either side of its head.
float panOf(const Scene& scene, Place place) {
    constexpr float kEarshot = 16 * kUnitsPerCell;
    const Surface& surface = scene.surface();
    if (surface.shape() == Shape::Cube)
        return 0;
    if (const Entity* body = scene.body(0); body && hasShape(*body, BodyShape::Spine) && !scene.player(1))
        return kWidestPan * std::clamp(wayBetween(surface, body->place, place).x / kEarshot, -1.0F, 1.0F);
    return kWidestPan * (2.0F * place.x / (surface.faceWidth() * kUnitsPerCell) - 1);
}

} // namespace

void Soundtrack::restart() {
    m_phase = Phase::Running;
    m_count = 0;
    m_streaks = {};
    m_nextBeat = 0;
}

void Soundtrack::follow(const Feed& feed) {
    const Scene& scene = feed.scene();
    const Verdict verdict = verdictOf(scene);
    for (const change::Effect& effect : feed.effects())
        play(scene, effect);
    if (feed.phase() == Phase::Running || feed.phase() == Phase::Countdown)
        playMusic(feed.indexedScene());
    if (feed.phase() == Phase::Running)
        playHeartbeat(dangerIn(feed.indexedScene()), scene.tick());

    if (std::exchange(m_count, feed.count()) != feed.count() && feed.count() > 0)
        m_speaker.play(sounds::kCount);
    const Phase before = std::exchange(m_phase, feed.phase());
    if (before == m_phase)
        return;
    if (m_phase == Phase::Paused)
        m_speaker.play(sounds::kPause);
    else if (m_phase == Phase::Running && before == Phase::Countdown)
        m_speaker.play(sounds::kGo);
    else if (m_phase == Phase::Over && verdict.outcome != Outcome::Abandoned)
        m_speaker.play(
            verdict.isShared() ||
                    std::ranges::any_of(feed.people(), [&scene](int seat) { return hasWon(scene, seat); })
                ? sounds::kWin
                : sounds::kLose);
}

void Soundtrack::play(const Scene& scene, const change::Effect& effect) {
    const bool byPerson = isPerson(scene, effect.seat);
    const CueLook look = lookOf(effect, {}, byPerson);
    if (look.sound)
        m_speaker.play(*look.sound, look.isCentred ? 0 : panOf(scene, effect.place),
                       look.gain.value_or(byPerson || !scene.player(1) ? 1 : CueLook::kBotGain),
                       look.climbs && byPerson ? extendStreak(effect.seat, scene.tick()) : look.step);
}

void Soundtrack::playMusic(const IndexedScene& scene) {
    m_speaker.playMusic(musicOf(scene.scene().stage().as<Theme>(Field::Theme)), intensityOf(scene));
}

/// A heart beats faster and louder as a hunter comes closer.
void Soundtrack::playHeartbeat(int danger, Tick now) {
    if (danger == 0 || now < m_nextBeat)
        return;
    m_speaker.play(sounds::kHeartbeat, 0, 0.4F + 0.6F * danger / kMostDanger);
    m_nextBeat = now + ticksIn(850 - 450 * danger / kMostDanger);
}

int Soundtrack::extendStreak(int seat, Tick now) {
    Streak& streak = m_streaks[seat];
    streak.length = now - std::exchange(streak.lastMeal, now) <= kStreakGap ? streak.length + 1 : 0;
    return std::min(streak.length, kTopStep);
}

} // namespace coil
