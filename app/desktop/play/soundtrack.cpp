#include "app/desktop/play/soundtrack.h"

#include "core/look/peril.h"
#include "core/surface/free_travel.h"

#include <bit>

namespace coil {
namespace {

using Phase = LiveMatch::Phase;

constexpr Tick kStreakGap = ticksIn(2500);
constexpr float kOthersGain = 0.16F;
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
    if (const Entity* body = scene.body(0); body && body->figure() == Figure::Serpent && !scene.player(1))
        return kWidestPan * std::clamp(wayBetween(surface, body->place, place).x / kEarshot, -1.0F, 1.0F);
    return kWidestPan * (2.0F * place.x / (surface.faceWidth() * kUnitsPerCell) - 1);
}

/// A loop sounds a step higher for each doubling of what it has caught.
int stepOfHaul(int haul) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(haul))) - 1;
}

} // namespace

void Soundtrack::restart() {
    m_phase = Phase::Running;
    m_count = 0;
    m_streaks = {};
    m_nextBeat = 0;
}

void Soundtrack::follow(const LiveMatch& match) {
    const World& world = match.world();
    for (const change::Effect& effect : match.effects())
        play(world.scene(), effect);
    if (match.phase() == Phase::Running)
        beat(perilIn(match.scene()), world.tick());

    if (std::exchange(m_count, match.count()) != match.count() && match.count() > 0)
        m_speaker.play(Sfx::Count);
    const Phase before = std::exchange(m_phase, match.phase());
    if (before == m_phase)
        return;
    if (m_phase == Phase::Paused)
        m_speaker.play(Sfx::Pause);
    else if (m_phase == Phase::Running && before == Phase::Countdown)
        m_speaker.play(Sfx::Go);
    else if (m_phase == Phase::Over && world.outcome() != Outcome::Abandoned)
        m_speaker.play(isPerson(world.scene(), world.scene().stage().seat()) ? Sfx::Win : Sfx::Lose);
}

void Soundtrack::play(const Scene& scene, const change::Effect& effect) {
    const bool byPerson = isPerson(scene, effect.seat);
    const float gain = byPerson || !scene.player(1) ? 1 : kOthersGain;
    const float pan = panOf(scene, effect.place);
    switch (effect.cue) {
    case Cue::Ate:
        return m_speaker.play(Sfx::Eat, pan, effect.seat == kNoSeat ? kOthersGain : gain,
                              byPerson ? extendStreak(effect.seat, scene.tick()) : 0);
    case Cue::Died:
        return byPerson ? m_speaker.play(Sfx::Die, pan) : m_speaker.play(Sfx::OtherDie, pan, 0.5F);
    case Cue::Hatched: return m_speaker.play(Sfx::Hatch, pan, gain);
    case Cue::Warped: return m_speaker.play(Sfx::Warp, pan, gain);
    case Cue::RivalCrashed:
    case Cue::Bounty: return m_speaker.play(Sfx::Bounty, pan, gain);
    case Cue::RoundOver: return m_speaker.play(Sfx::RoundOver);
    case Cue::Record:
    case Cue::BotRecord: return m_speaker.play(Sfx::Record, 0, gain);
    case Cue::WallWarning: return m_speaker.play(Sfx::Warning, pan);
    case Cue::WallRose: return m_speaker.play(Sfx::WallRise, pan);
    case Cue::RivalArrived: return m_speaker.play(Sfx::RivalAppears, pan);
    case Cue::Expired: return m_speaker.play(Sfx::Expire, pan, 0.5F);
    case Cue::KeyTaken: return m_speaker.play(Sfx::KeyFound, pan);
    case Cue::DoorOpened: return m_speaker.play(Sfx::DoorOpens, pan);
    case Cue::DoorRattled: return m_speaker.play(Sfx::DoorRattles, pan, gain);
    case Cue::ExitOpened: return m_speaker.play(Sfx::ExitOpens, pan);
    case Cue::Spotted: return m_speaker.play(Sfx::Spotted, pan, gain);
    case Cue::Alarm: return m_speaker.play(Sfx::Howl, pan);
    case Cue::Caught: return m_speaker.play(Sfx::Caught, pan, gain);
    case Cue::Summoned: return m_speaker.play(Sfx::Summon, pan);
    case Cue::LoopClosed:
        return effect.value == 0 ? m_speaker.play(Sfx::Flare, pan, gain)
                                 : m_speaker.play(Sfx::Inferno, pan, gain, stepOfHaul(effect.value));
    case Cue::Razed: return m_speaker.play(Sfx::Raze, pan, gain);
    case Cue::VillagerFell: return m_speaker.play(Sfx::VillagerFalls, pan, gain);
    case Cue::WoundUp: return m_speaker.play(Sfx::WindUp, pan, gain);
    case Cue::Thrown: return m_speaker.play(Sfx::Throw, pan, gain);
    case Cue::Shattered: return m_speaker.play(Sfx::Shatter, pan, gain);
    case Cue::Parried: return m_speaker.play(Sfx::Deflect, pan, gain);
    case Cue::TailBroke: return m_speaker.play(Sfx::TailBreaks, pan, gain);
    case Cue::TailRegained: return m_speaker.play(Sfx::TailRejoins, pan, gain);
    case Cue::Frozen: return m_speaker.play(Sfx::Freeze, pan, gain);
    case Cue::AbilityUsed:
        return m_speaker.play(static_cast<Figure>(effect.value) == Figure::Parry ? Sfx::Parry : Sfx::Charge,
                              pan, gain);
    case Cue::Refused: return m_speaker.play(Sfx::Refuse, pan, byPerson ? 1 : 0);
    case Cue::Cleared:
    case Cue::Result:
    case Cue::Count: return;
    }
}

/// A heart beats faster and louder as a hunter comes closer.
void Soundtrack::beat(int peril, Tick now) {
    if (peril == 0 || now < m_nextBeat)
        return;
    m_speaker.play(Sfx::Heartbeat, 0, 0.4F + 0.6F * peril / kGravestPeril);
    m_nextBeat = now + ticksIn(850 - 450 * peril / kGravestPeril);
}

int Soundtrack::extendStreak(int seat, Tick now) {
    Streak& streak = m_streaks[seat];
    streak.length = now - std::exchange(streak.lastMeal, now) <= kStreakGap ? streak.length + 1 : 0;
    return std::min(streak.length, kTopStep);
}

} // namespace coil
