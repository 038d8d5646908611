#include "core/replay/coding/checked_scene.h"

namespace coil::replay {
namespace {

constexpr int kCellsPerWork = 64;

} // namespace

void CheckedScene::reset(Scene scene) {
    m_scene = std::move(scene);
    m_work = 0;
    m_unsettled.clear();
}

void CheckedScene::settle() {
    for (const EntityId id : m_unsettled)
        checkSettled(m_scene[id]);
    m_unsettled.clear();
}

void CheckedScene::check(const change::Open& /*open*/) {
    refuse("a match opens twice");
}

void CheckedScene::check(const change::Clock& clock) const {
    require(clock.tick == m_scene.tick() + 1 && clock.tick <= kLastTick, "the clock jumps");
}

void CheckedScene::check(const change::Paint& paint) {
    checkRun(paint.first, paint.count);
}

void CheckedScene::check(const change::Scorch& scorch) {
    checkRun(scorch.first, scorch.count);
    within(scorch.at, 1, kLastTick, "the tick of a fire");
}

void CheckedScene::check(const change::Spawn& spawn) {
    within(spawn.id, kStage + 1, kMostEntities - 1, "an entity's id");
    require(spawn.id >= std::ssize(m_scene.entities()) || m_scene[spawn.id].kind == Kind::None,
            "an id is used twice");
    require(spawn.kind != Kind::None && spawn.kind != Kind::Stage, "an entity is of no kind that can appear");
    checkPlace(spawn.place);
    m_unsettled.push_back(spawn.id);
}

void CheckedScene::check(const change::Move& move) const {
    require(entity(move.id).kind != Kind::Stage, "the stage moves");
    checkPlace(move.place);
}

void CheckedScene::check(const change::Set& set) {
    checkValue(entity(set.id).kind, set.field, set.value);
    m_unsettled.push_back(set.id);
}

void CheckedScene::check(const change::Remove& remove) const {
    require(entity(remove.id).kind != Kind::Stage, "the stage is removed");
}

void CheckedScene::check(const change::Split& split) {
    require(trailOf(split.piece).empty(), "a body is split into one that has nodes");
    spend(kNewTrailWork + within(split.count, 1, trailOf(split.id).size(), "the length of a piece"));
    m_unsettled.push_back(split.id);
}

void CheckedScene::check(const change::Join& join) {
    require(join.id != join.piece, "a body is joined to itself");
    trailOf(join.id);
    spend(kNewTrailWork + trailOf(join.piece).size());
    m_unsettled.push_back(join.piece);
}

void CheckedScene::check(const change::Effect& effect) const {
    within(effect.seat, kNoSeat, kMaxSeats - 1, "an effect's seat");
    within(effect.value, 0, INT32_MAX, "an effect's value");
    checkPlace(effect.place);
}

void CheckedScene::check(const change::Resume& resume) const {
    require(trailOf(resume.id).empty(), "a body is resumed that has nodes");
    within(resume.nextSerial, -kFurthestSerial, kFurthestSerial, "a node's serial");
    checkInstant(resume.movedAt);
}

void CheckedScene::checkRun(Cell first, int count) {
    require(first >= 0 && count >= 1 && count <= m_scene.surface().cellCount() - first,
            "a run of cells lies off the surface");
    spend(count / kCellsPerWork);
}

} // namespace coil::replay
