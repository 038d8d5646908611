#pragma once

#include "core/match/held_pilot.h"
#include "core/match/turn_queue.h"
#include "core/scene/vocabulary.h"

#include <memory>

namespace coil {

class LiveMatch;

/// All that a device may do to its own seat. Pausing and quitting are the host's, and go to the Game.
class SeatInput {
public:
    SeatInput(LiveMatch& match, int seat) : m_match(match), m_seat(seat) {}

    // Steering skips a countdown, and is discarded while the match is paused.
    void aim(Heading heading);
    /// -1 is left, 1 is right, and 0 is straight on.
    void turn(int quarterTurns);
    /// Where steering is not by turns. Only a new press skips a countdown, and counts for at least one move.
    void hold(const Hold& hold, bool isPress);
    /// `buttons` are as in Input. In a mode without abilities they make the snake pulse. One that ends
    /// the wait for a first key does nothing else.
    void press(std::uint8_t buttons);

    // These hold from the next tick on. Until then they can be undone, as if nothing had happened.
    /// Takes the seat from a bot, or back from one.
    void join() { want(Control::Person); }
    /// Keeps the seat, and lets a bot steer.
    void handOver() { want(Control::Assisted); }
    void leave() { want(Control::Bot); }

private:
    friend class LiveMatch;

    void want(Control control);
    /// Tells the match of a change of hands, just before a tick.
    void submitControl();
    /// Gives the match the person's pilot, or the roster's bot.
    void choosePilot();
    void dropPresses();
    /// Null without a living snake.
    const Snake* snake() const;
    /// Skips a countdown, and says whether the person's steering reaches a snake.
    bool beginSteering();

    LiveMatch& m_match;
    int m_seat;
    std::optional<Control> m_wanted;
    TurnQueue m_turns;
    HeldPilot m_holds;
    std::unique_ptr<Pilot> m_bot;
};

} // namespace coil
