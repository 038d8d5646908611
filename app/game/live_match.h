#pragma once

#include "core/bots/bots.h"
#include "core/match/held_pilot.h"
#include "core/match/match.h"
#include "core/match/turn_queue.h"
#include "core/scene/indexed_scene.h"

#include <chrono>
#include <functional>

namespace coil {

/// A match in real time: its countdowns and pauses, the people's turns and the bots.
/// How often advance() is called changes nothing about how the match goes.
class LiveMatch {
public:
    enum class Phase : std::uint8_t { Countdown, Running, Paused, Over };
    using Duration = std::chrono::nanoseconds;
    using Watcher = std::function<void(const Match&)>;

    /// Throws Refusal when the level has no room for the setup. Bots alone need no countdown.
    LiveMatch(const Setup& setup, const BotKind& botKind);
    /// Plays on from where a match stands: one tick at once, which takes what was submitted, and then a
    /// countdown. `watcher` is as for watch(), but starts with that tick.
    LiveMatch(std::unique_ptr<Match> match, const BotKind& botKind, Watcher watcher);

    /// Shows it the match as it is now, and again after each tick.
    void watch(Watcher watcher);

    /// Runs the ticks that fall due in the time that has passed.
    void advance(Duration elapsed);

    Phase phase() const { return m_phase; }
    /// 3, 2 or 1 during a countdown.
    int count() const;
    /// In a mode without a countdown: someone has yet to set off.
    bool awaitsFirstKey() const;
    /// True once nothing will move again without an input.
    bool isAtRest() const;
    void pause();
    void resume();
    /// Ends the match at once, so that its lives and scores count.
    void quit();

    // A person's steering. Either skips a countdown, and is discarded while paused.
    void aim(int seat, Heading heading);
    /// -1 is left, 1 is right, and 0 is straight on.
    void turn(int seat, int quarterTurns);
    /// Where steering is not by turns. Only a new press skips a countdown, and counts for at least one move.
    void hold(int seat, const Hold& hold, bool isPress);
    void press(int seat, std::uint8_t buttons);
    void submit(int seat, Input input);
    /// Who has a seat from the next tick on. Until then it can be changed back, as if nothing had happened.
    void setControl(int seat, Control control);
    /// Counts what setControl() has asked for. A seat that does not exist is a bot's.
    Control controlOf(int seat) const;

    /// The seats that belong to people, even while a bot steers for them.
    std::vector<int> people() const;
    Steering steering() const { return m_match->scene().stage().as<Steering>(Field::Steering); }
    const Match& match() const { return *m_match; }
    const World& world() const { return m_match->world(); }
    const IndexedScene& scene() const { return m_scene; }
    IndexedScene& scene() { return m_scene; }
    /// The moment to draw, in ticks. It lies within the last tick that was run.
    double time() const;
    /// What happened since they were last cleared.
    std::span<const change::Effect> effects() const { return m_effects; }
    void clearEffects() { m_effects.clear(); }

private:
    void startCountdown();
    /// The snake that a person's steering reaches just now, if any.
    const Snake* wake(int seat);
    void dropPresses(int seat);
    bool isPlanned();
    void step();
    void takeChanges();
    void submitControls();
    void seatPilots();

    const BotKind& m_botKind;
    std::unique_ptr<Match> m_match;
    Watcher m_watcher;
    IndexedScene m_scene;
    std::vector<change::Effect> m_effects;
    std::array<TurnQueue, kMaxSeats> m_turns;
    std::array<HeldPilot, kMaxSeats> m_holds;
    std::array<std::unique_ptr<Pilot>, kMaxSeats> m_bots;

    std::array<std::optional<Control>, kMaxSeats> m_wantedControls;

    Phase m_phase = Phase::Running;
    Duration m_countdownLeft{};
    std::int64_t m_owed = 0; ///< Time not yet run, in nanoseconds × ticks a second.
    Tick m_endedAt = 0;
};

} // namespace coil
