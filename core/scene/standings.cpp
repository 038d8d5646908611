#include "core/scene/standings.h"

#include <algorithm>
#include <tuple>

namespace coil {

std::vector<Standing> standingsOf(const Scene& scene) {
    std::vector<Standing> standings;
    for (int seat = 0; const Entity* player = scene.player(seat); ++seat) {
        const Entity* body = scene.body(seat);
        standings.push_back({.seat = seat,
                             .control = player->as<Control>(Field::State),
                             .isAlive = body != nullptr,
                             .score = (*player)[Field::Score],
                             .length = body ? body->trail.size() : (*player)[Field::LastLength],
                             .wins = (*player)[Field::Wins],
                             .lives = (*player)[Field::Lives],
                             .deaths = (*player)[Field::Deaths],
                             .lastDeath = {player->as<Cause>(Field::Cause), (*player)[Field::DealtBy] - 1},
                             .progress = (*player)[Field::Progress],
                             .hasMetGoal = (*player)[Field::Goal] > 0 &&
                                           (*player)[Field::Progress] >= (*player)[Field::Goal]});
    }
    const Verdict verdict = verdictOf(scene);
    const int victor = verdict.outcome == Outcome::Won && !verdict.isShared() ? verdict.winner : kNoSeat;
    const auto meritOf = [victor](const Standing& standing) {
        return std::tuple(standing.seat == victor, standing.progress, standing.wins, standing.score);
    };
    for (Standing& standing : standings)
        for (const Standing& other : standings)
            standing.rank += meritOf(other) > meritOf(standing);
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
    std::ranges::sort(standings, {}, [](const Standing& each) { return std::pair(each.rank, each.seat); });
    return standings;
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
        return standing.hasMetGoal;
    const bool hasScored = standing.score > scene.stage()[Field::Par];
    if (verdict.winner == kNoSeat || verdict.isShared())
        return hasScored;
    return standing.seat == verdict.winner && (hasScored || verdict.reachedGoal());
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
