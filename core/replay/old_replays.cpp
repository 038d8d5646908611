#include "core/replay/old_replays.h"

#include "core/modes/modes.h"
#include "core/scene/memory.h"

namespace coil::replay {
namespace {

bool standsOnOpenExit(const Scene& scene, const Entity& body) {
    return std::ranges::any_of(scene.entities(), [&](const Entity& exit) {
        return isOpenExit(exit) && scene.surface().cellAt(exit.place) == scene.surface().cellAt(body.place);
    });
}

/// These are all the ways in which the rules of that version could end a match.
Reason impliedReason(const Scene& scene, const Verdict& verdict) {
    const Entity& stage = scene.stage();
    const Entity* winner = verdict.winner == kNoSeat ? nullptr : scene.player(verdict.winner);
    const Entity* body = winner ? scene.body(verdict.winner) : nullptr;
    if (verdict.outcome == Outcome::Abandoned)
        return Reason::Quit;
    if (verdict.outcome == Outcome::Lost)
        return Reason::Died;
    if (stage.figure() == Figure::WoodenBuilding && stage[Field::Progress] == stage[Field::Goal])
        return Reason::Razed;
    if (body && standsOnOpenExit(scene, *body))
        return Reason::Escaped;
    if (winner && stage[Field::Wins] > 0 && (*winner)[Field::Wins] == stage[Field::Wins])
        return Reason::Rounds;
    if (stage[Field::Until] != 0 && scene.tick() >= stage[Field::Until])
        return Reason::Time;
    return body && !scene.player(1) ? Reason::BoardFull : Reason::Died;
}

} // namespace

void addMissingAnnotations(IndexedScene& indexed, const std::string& mode) {
    const Scene& scene = indexed.scene();
    const auto annotate = [&indexed](Field field, auto value) {
        indexed.apply(std::array<Change, 1>{change::Set{kStage, field, static_cast<std::int32_t>(value)}});
    };
    if (scene.stage().as<Ranking>(Field::Ranking) == Ranking::Undeclared)
        annotate(Field::Ranking, findMode(mode) ? termsOf({.mode = mode}).ranking : Ranking::Score);
    Verdict verdict = verdictOf(scene);
    if (verdict.outcome == Outcome::Running || verdict.reason != Reason::None)
        return;
    verdict.reason = impliedReason(scene, verdict);
    annotate(Field::Reason, verdict.reason);
    if (const Entity* body = scene.body(verdict.winner); body && verdict.reachedGoal())
        annotate(Field::StoppedAt, (body->movedAt + kInstantsPerTick - 1) / kInstantsPerTick);
}

} // namespace coil::replay
