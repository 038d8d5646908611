#pragma once

#include "app/game/feed.h"
#include "app/game/recent_past.h"
#include "app/game/seat_input.h"
#include "core/replay/rerun.h"

#include <chrono>

namespace coil {

/// A match on the clock, with its countdowns and pauses. It keeps no scores and records nothing: a Game does.
/// How often advance() is called changes nothing about how the match goes.
class LiveMatch final : public Feed {
public:
    using Duration = std::chrono::nanoseconds;

    /// Throws Refusal when the level has no room for the setup. Several people get a countdown. For one, the
    /// match stays in that phase, without counting, until their first key. Bots alone start at once.
    explicit LiveMatch(const Setup& setup, Roster roster = {});
    /// Plays on from where a match stands: one tick at once, which takes what was submitted, and then a
    /// countdown. `watcher` sees that tick, and each later one.
    LiveMatch(std::unique_ptr<Match> match, Roster roster, MatchWatcher watcher);

    /// Shows it the match as it is now, and again after each tick.
    void watch(MatchWatcher watcher);

    /// Runs the ticks that fall due in the time that has passed.
    void advance(Duration elapsed);
    /// True once nothing will move again without an input.
    bool isAtRest() const;

    // What only the host may do.
    void pause();
    void resume();
    /// Ends the match at once, so that its lives and scores count.
    void quit();
    /// The search overlay is on show, so the match can set no record.
    void noteSearchShown() { m_match->submit(kNoSeat, {Input::Action::ShowSearch}); }
    void rename(int seat, std::string name) { m_roster[seat].name = std::move(name); }
    /// For someone who has joined since the start. The seat that had the colour gets this seat's.
    void recolour(int seat, int colour) { m_roster.recolour(seat, colour); }

    /// Throws Refusal unless the number is that of a possible seat, which need not exist yet.
    SeatInput& input(int seat);
    Steering steering() const { return m_match->scene().stage().as<Steering>(Field::Steering); }
    const Match& match() const { return *m_match; }
    const World& world() const { return m_match->world(); }
    /// Null for a match that began without people.
    const RecentPast* recentPast() const { return m_past ? &*m_past : nullptr; }

    const IndexedScene& indexedScene() const override { return m_scene; }
    double time() const override;
    Phase phase() const override { return m_phase; }
    int count() const override;
    bool awaitsFirstKey() const override;
    const Level* level() const override { return &world().setup().level; }
    const Roster& roster() const override { return m_roster; }
    /// Counts a change of hands that waits for the next tick.
    Control controlOf(int seat) const override;
    std::span<const change::Effect> effects() const override { return m_effects; }
    void markShown() override;

private:
    friend class SeatInput;

    void openSeats();
    void startCountdown();
    /// Such as Blaze's summoning, during which the match's clock stands. It runs before the first key.
    bool isOpeningShown() const { return m_match->scene().stage()[Field::StoppedAt] != 0; }
    bool isPlanned();
    void step();
    void takeChanges();

    std::unique_ptr<Match> m_match;
    Roster m_roster;
    MatchWatcher m_watcher;
    IndexedScene m_scene;
    std::vector<change::Effect> m_effects;
    std::optional<RecentPast> m_past;
    std::vector<SeatInput> m_seats; ///< One for each possible seat.

    Phase m_phase = Phase::Running;
    std::optional<int> m_awaitedSeat; ///< Of a person who plays alone, and has yet to press a key.
    Duration m_countdownLeft{};
    std::int64_t m_owed = 0; ///< Time not yet run, in nanoseconds × ticks a second.
    Tick m_endedAt = 0;
};

} // namespace coil
