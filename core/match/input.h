#pragma once

#include "core/surface/geometry.h"

namespace coil {

// The bits of Input::buttons, which are part of replays. A rule declares what each does.
inline constexpr std::uint8_t kFirstButton = 2;
inline constexpr std::uint8_t kSecondButton = 1;

/// What one seat asks for. People and bots produce the same Inputs.
struct Input {
    /// The numbers are part of replays: add at the end only.
    enum class Action : std::uint8_t {
        None,
        // Asked for at a move:
        Aim, ///< Towards `angle`, on the head's face. Snakes on the grid take the nearest heading.
        TurnLeft,
        TurnRight,
        // Submitted between ticks:
        Pulse,    ///< The button that makes one's own snake stand out.
        Join,     ///< A person takes the seat.
        Leave,    ///< The person leaves it to a bot.
        HandOver, ///< The person keeps the seat and lets a bot steer.
        TakeBack,
        Quit,       ///< Ends the match for everyone.
        ShowSearch, ///< The search overlay was shown, which counts as help for everyone.
        TakeOver,   ///< A person plays on from a replay, with the snake as it is. That counts as help too.
        Count,
    };

    Action action = Action::None;
    Angle angle = 0;
    std::uint8_t buttons = 0; ///< Those pressed since the last move.

    static constexpr Input towards(Heading heading) { return {Action::Aim, angleOf(heading)}; }

    constexpr Heading appliedTo(Heading heading) const {
        switch (action) {
        case Action::Aim: return nearestHeading(angle);
        case Action::TurnLeft: return turned(heading, -1);
        case Action::TurnRight: return turned(heading, 1);
        default: return heading;
        }
    }

    bool operator==(const Input&) const = default;
};

struct SeatedInput {
    int seat = 0;
    Input input;

    bool operator==(const SeatedInput&) const = default;
};

struct SearchTrace;
struct Snake;
class World;

/// Whatever steers a snake: a person's keys, a bot, or a rule. It only reads the world.
class Pilot {
public:
    virtual ~Pilot() = default;

    /// Called at the instant when a move falls due.
    virtual Input steer(const World& world, const Snake& snake) = 0;

    /// Where a move is shorter than a cell, a pilot that thinks in cells is asked only at their centres, and
    /// its snake is kept on the grid. Any other is asked at each move.
    virtual bool thinksInCells() const { return true; }

    /// Does a short slice of any planning that the next steer() would need, and says whether it is all done.
    /// It lets a real-time loop draw frames during a long plan, and never changes what steer() answers.
    virtual bool prepare(const World& /*world*/, const Snake& /*snake*/) { return true; }

    /// Overwrites the trace with the route being followed and the search that found it. False for a pilot
    /// that does not search. Only the search overlay calls it, between ticks.
    virtual bool explain(const World& /*world*/, const Snake& /*snake*/, SearchTrace& /*trace*/) const {
        return false;
    }
};

} // namespace coil
