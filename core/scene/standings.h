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
    /// Of its side, which is its team or itself alone: by victory, then progress, rounds and score. Once the
    /// match is over, ties go to being alive, fewer deaths, a later death and greater length. Sides that
    /// still tie have the same.
    int rank = 1;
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
    int team = kNoTeam;

    bool isPerson() const { return control != Control::Bot; }
    bool isAllyOf(const Standing& other) const {
        return seat == other.seat || (team != kNoTeam && team == other.team);
    }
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
/// The same, best first, with each team together.
std::vector<Standing> ranked(std::vector<Standing> standings);
/// The best seat of each side, best first.
std::vector<Standing> bestOfEachSide(std::vector<Standing> standings);
/// Of a seat together with its allies.
std::int64_t scoreOfSide(std::span<const Standing> standings, const Standing& member);
/// The seat that a match is about: the only person's, or else the only one. kNoSeat if there is no such seat.
int mainSeatOf(const Scene& scene);
/// The best seat of each side that ranks first. It is empty for a match that runs or has one seat, and if all
/// sides tie.
std::vector<Standing> leadersOf(const Scene& scene);
/// Whether a seat has won the match or round, alone or with its team.
bool hasWon(const Scene& scene, int seat);
Verdict verdictOf(const Scene& scene);
/// Whether a seat has met the level's Challenge.
bool hasCleared(const Scene& scene, const Standing& standing);
/// Whether the people, and not their bots, have met the level's Challenge.
bool isClearedByPeople(const Scene& scene);
/// What the match's clock shows. It starts with play and stops at the end.
Tick ticksPlayed(const Scene& scene);

} // namespace coil
