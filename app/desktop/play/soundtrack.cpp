#include "app/desktop/play/soundtrack.h"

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

/// A cube may be turned any way, so its sounds come from the middle.
float panOf(const Surface& surface, Place place) {
    return surface.shape() == Shape::Cube
               ? 0
               : kWidestPan * (2.0F * place.x / (surface.faceWidth() * kUnitsPerCell) - 1);
}

} // namespace

void Soundtrack::restart() {
    m_phase = Phase::Running;
    m_count = 0;
    m_streaks = {};
}

void Soundtrack::follow(const LiveMatch& match) {
    const World& world = match.world();
    for (const change::Effect& effect : match.effects())
        play(world.scene(), effect);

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
    const float pan = panOf(scene.surface(), effect.place);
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
    case Cue::Summoned:
    case Cue::LoopClosed:
    case Cue::Razed:
    case Cue::VillagerFell:
    case Cue::WoundUp:
    case Cue::Thrown:
    case Cue::Shattered:
    case Cue::Parried:
    case Cue::TailBroke:
    case Cue::TailRegained:
    case Cue::Frozen:
    case Cue::AbilityUsed:
    case Cue::Refused:
    case Cue::Cleared:
    case Cue::Result:
    case Cue::Count: return;
    }
}

int Soundtrack::extendStreak(int seat, Tick now) {
    Streak& streak = m_streaks[seat];
    streak.length = now - std::exchange(streak.lastMeal, now) <= kStreakGap ? streak.length + 1 : 0;
    return std::min(streak.length, kTopStep);
}

} // namespace coil
