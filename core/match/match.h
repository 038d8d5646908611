#pragma once

#include "core/match/world.h"

namespace coil {

/// Runs rules at a fixed 120 ticks a second. The same setup and Inputs always give the same match.
class Match {
public:
    /// Afterwards changes() holds what turns an empty Scene into the opening one.
    Match(Setup setup, RuleSet rules) : m_world(std::move(setup), std::move(rules)) {}

    const World& world() const { return m_world; }
    const Scene& scene() const { return m_world.scene(); }
    bool isOver() const { return m_world.outcome() != Outcome::Running; }

    /// The pilot must outlive its use. A seat without one goes straight on. The seat may be one that a
    /// submitted Join is about to add.
    void setPilot(int seat, Pilot* pilot) {
        COIL_ASSERT(isSeatNumber(seat));
        m_pilots[seat] = pilot;
    }
    /// Takes effect at the start of the next tick. Quit and ShowSearch need no seat. Anything else is ignored
    /// unless its seat exists, or is the next one and is being joined, so the number may come from anywhere.
    void submit(int seat, Input input) {
        m_submitted.push_back({isSeatNumber(seat) ? seat : kNoSeat, input});
    }

    /// Lets each pilot plan for a short while. Once this returns true, step() has no long plan to wait for.
    bool prepare();
    /// Runs one tick. After the match is over only the clock runs, and timed things go.
    void step();
    /// What the last step() did. Valid until the next.
    std::span<const Change> changes() const { return m_world.m_changes; }
    /// What the last step() took from submit(), and what the seats' pilots answered in it, each in order.
    std::span<const SeatedInput> taken() const { return m_taken; }
    std::span<const SeatedInput> answers() const { return m_answers; }
    /// For the search overlay. False when the snake is dead, or whatever steers it does not search.
    bool explain(const Snake& snake, SearchTrace& trace) const;
    /// The same for the actors that rules move, counting from 0.
    int searcherCount() const;
    void explain(int searcher, SearchTrace& trace) const;

private:
    Pilot* pilotOf(const Snake& snake) const;
    void takeInput(int seat, Input input);
    void takeOver(int seat);
    /// Gathers the snakes that move next, if that is no later than `end`.
    bool gatherDue(Instant end);
    void steer(Snake& snake);

    World m_world;
    std::array<Pilot*, kMaxSeats> m_pilots{};
    std::vector<SeatedInput> m_submitted;
    std::vector<SeatedInput> m_taken;
    std::vector<SeatedInput> m_answers;
    std::vector<Snake*> m_due;
};

} // namespace coil
