#include "core/scene/standings.h"

#include <algorithm>
#include <functional>
#include <tuple>

namespace coil {
namespace {

/// What a side is ranked by, in that order.
struct SideMerit {
    bool hasWon = false;
    int progress = 0;
    int wins = 0;
    std::int64_t score = 0;
    std::tuple<bool, int, Tick, int> tieBreak{false, INT32_MIN, 0, 0}; ///< Of its best seat.
    int lessFallen = 0; ///< Minus how many of its seats are dead.

    auto operator<=>(const SideMerit&) const = default;
};

void rank(const Scene& scene, std::vector<Standing>& standings) {
    const Verdict verdict = verdictOf(scene);
    const bool isOver = verdict.outcome != Outcome::Running;
    const bool countsLife = !isOver && scene.stage().as<Ranking>(Field::Ranking) == Ranking::Life;
    const int victor = verdict.outcome == Outcome::Won && !verdict.isShared() ? verdict.winner : kNoSeat;
    const auto sideOf = [&standings](const Standing& standing) {
        return std::ranges::find_if(standings,
                                    [&](const Standing& other) { return other.isAllyOf(standing); })
            ->seat;
    };
    std::array<SideMerit, kMaxSeats> merits;
    for (const Standing& standing : standings) {
        SideMerit& merit = merits[sideOf(standing)];
        merit.hasWon |= standing.seat == victor;
        merit.progress = std::max(merit.progress, standing.progress);
        merit.wins = std::max(merit.wins, standing.wins);
        merit.score +=
            countsLife && standing.isAlive ? std::max(standing.score, standing.length) : standing.score;
        merit.lessFallen -= isOver && !standing.isAlive ? 1 : 0;
        if (isOver)
            merit.tieBreak = std::max(
                merit.tieBreak, std::tuple(standing.isAlive, -standing.deaths,
                                           (*scene.player(standing.seat))[Field::DiedAt], standing.length));
    }
    for (Standing& standing : standings)
        for (const Standing& other : standings)
            standing.rank += sideOf(other) == other.seat && merits[other.seat] > merits[sideOf(standing)];
}

} // namespace

std::vector<Standing> standingsOf(const Scene& scene) {
    std::vector<Standing> standings;
    for (int seat = 0; const Entity* player = scene.player(seat); ++seat) {
        const Entity* body = scene.body(seat);
        standings.push_back(
            {.seat = seat,
             .control = player->as<Control>(Field::State),
             .isAlive = body != nullptr,
             .score = (*player)[Field::Score],
             .length = body ? body->trail.size() : (*player)[Field::LastLength],
             .wins = (*player)[Field::Wins],
             .lives = (*player)[Field::Lives],
             .deaths = (*player)[Field::Deaths],
             .lastDeath = {player->as<Cause>(Field::Cause), (*player)[Field::DealtBy] - 1},
             .progress = (*player)[Field::Progress],
             .hasMetGoal = (*player)[Field::Goal] > 0 && (*player)[Field::Progress] >= (*player)[Field::Goal],
             .team = (*player)[Field::Team]});
    }
    rank(scene, standings);
    return standings;
}

int mainSeatOf(const Scene& scene) {
    int seats = 0;
    int people = 0;
    int person = kNoSeat;
    for (; const Entity* player = scene.player(seats); ++seats) {
        if (player->as<Control>(Field::State) != Control::Bot) {
            ++people;
            person = seats;
        }
    }
    return people == 1 ? person : seats == 1 ? 0 : kNoSeat;
}

std::vector<Standing> ranked(std::vector<Standing> standings) {
    std::ranges::sort(standings, {}, [](const Standing& each) {
        return std::tuple(each.rank, each.team, each.team == kNoTeam ? 0 : -each.score, each.seat);
    });
    return standings;
}

std::vector<Standing> bestOfEachSide(std::vector<Standing> standings) {
    standings = ranked(std::move(standings));
    standings.erase(std::unique(standings.begin(), standings.end(), std::mem_fn(&Standing::isAllyOf)),
                    standings.end());
    return standings;
}

std::int64_t scoreOfSide(std::span<const Standing> standings, const Standing& member) {
    std::int64_t sum = 0;
    for (const Standing& standing : standings)
        sum += standing.isAllyOf(member) ? standing.score : 0;
    return sum;
}

std::vector<Standing> leadersOf(const Scene& scene) {
    if (verdictOf(scene).outcome == Outcome::Running)
        return {};
    std::vector<Standing> sides = bestOfEachSide(standingsOf(scene));
    const auto beaten = std::erase_if(sides, [](const Standing& side) { return side.rank > 1; });
    return beaten > 0 ? sides : std::vector<Standing>();
}

bool hasWon(const Scene& scene, int seat) {
    const Entity* player = scene.player(seat);
    const Entity* winner = scene.player(verdictOf(scene).winner);
    return player && winner &&
           (player == winner ||
            ((*player)[Field::Team] != kNoTeam && (*player)[Field::Team] == (*winner)[Field::Team]));
}

Verdict verdictOf(const Scene& scene) {
    const Entity& stage = scene.stage();
    const auto outcome = stage.as<Outcome>(Field::State);
    return {outcome, stage.as<Reason>(Field::Reason),
            outcome == Outcome::Running ? stage[Field::RoundWinner] - 1 : stage.seat()};
}

bool hasCleared(const Scene& scene, const Standing& standing) {
    const Verdict verdict = verdictOf(scene);
    const auto challenge = scene.stage().as<Challenge>(Field::Challenge);
    if (verdict.outcome == Outcome::Running || (challenge == Challenge::Goal && !verdict.reachedGoal()) ||
        (challenge != Challenge::Endless && verdict.outcome == Outcome::Abandoned))
        return false;
    if (verdict.reason == Reason::Goal)
        return standing.hasMetGoal || (standing.team != kNoTeam && hasWon(scene, standing.seat));
    const bool hasScored = standing.score > scene.stage()[Field::Par];
    if (verdict.winner == kNoSeat || verdict.isShared())
        return hasScored;
    return hasWon(scene, standing.seat) && (hasScored || verdict.reachedGoal());
}

bool isClearedByPeople(const Scene& scene) {
    return std::ranges::any_of(standingsOf(scene), [&scene](const Standing& standing) {
        return standing.isPerson() && hasCleared(scene, standing);
    });
}

Tick ticksPlayed(const Scene& scene) {
    const Tick stoppedAt = scene.stage()[Field::StoppedAt];
    return std::max((stoppedAt != 0 ? stoppedAt : scene.tick()) - scene.stage()[Field::Since], 0);
}

} // namespace coil
