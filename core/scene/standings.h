#pragma once

#include "core/scene/scene.h"

// How a match stands and how it has ended, for whatever shows or stores one.

namespace coil {

struct Death {
    Cause cause = Cause::None;
    int by = kNoSeat; ///< The seat of the other snake, if there was one and it had a seat.

    bool operator==(const Death&) const = default;
};

struct Standing {
    int seat = 0;
    int rank = 1; ///< By victory, then progress, rounds and score. Seats that tie have the same.
    Control control = Control::Bot;
    bool isAlive = false;
    int score = 0;
    int length = 0; ///< Of its present snake, or else its last.
    int wins = 0;
    int lives = 0;
    int deaths = 0;
    Death lastDeath;
    int progress = 0; ///< Towards the level's Goal.
    bool hasMetGoal = false;

    bool isPerson() const { return control != Control::Bot; }
};

/// Between rounds the outcome is still Running, and the reason and winner are the round's.
struct Verdict {
    Outcome outcome = Outcome::Running;
    Reason reason = Reason::None;
    int winner = kNoSeat;

    /// It was won by doing what the level asks, and not by the best score when time, moves or lives ran
    /// out. Seats that meet a Goal at the same instant may draw.
    bool reachedGoal() const {
        return reason == Reason::Goal || (outcome == Outcome::Won && reason != Reason::Died &&
                                          reason != Reason::Time && reason != Reason::Moves);
    }
    /// All seats have won, and `winner` only made the last move.
    bool isShared() const { return reason == Reason::Razed; }

    bool operator==(const Verdict&) const = default;
};

/// By seat.
std::vector<Standing> standingsOf(const Scene& scene);
/// The same, best first.
std::vector<Standing> ranked(std::vector<Standing> standings);
/// The seat that a match is about: the only person's, or else the only one. kNoSeat if there is no such seat.
int mainSeatOf(const Scene& scene);
Verdict verdictOf(const Scene& scene);
/// Whether a seat has met the level's Challenge.
bool hasCleared(const Scene& scene, const Standing& standing);
/// Whether the people, and not their bots, have met the level's Challenge.
bool isClearedByPeople(const Scene& scene);
/// What the match's clock shows. It starts with play and stops at the end.
Tick ticksPlayed(const Scene& scene);

} // namespace coil
