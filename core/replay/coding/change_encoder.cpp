#include "core/replay/coding/change_encoder.h"

#include <algorithm>
#include <utility>

namespace coil::replay {

void ChangeEncoder::add(std::span<const Change> changes) {
    for (auto next = changes.begin(); next != changes.end(); ++next) {
        if (const auto* extend = std::get_if<change::Extend>(&*next)) {
            const bool trims = next + 1 != changes.end() && next[1] == Change(change::Trim{extend->id, 1});
            addStep(*extend, trims);
            next += trims;
        } else {
            std::visit(
                [this](const auto& change) {
                    write(change);
                    m_predictor.apply(change);
                },
                *next);
        }
    }
    while (m_predictor.isMoverDue())
        halt();
    m_predictor.settle();
}

void ChangeEncoder::endBlock() {
    endEvents();
    m_predicted = 0;
}

void ChangeEncoder::write(const change::Clock& /*clock*/) {
    putPredicted();
}

void ChangeEncoder::write(const change::Paint& paint) {
    put(Event::Paint);
    putDifference(paint.first - m_predictor.runEnd());
    putDifference(paint.count);
    putCode(paint.tile);
}

void ChangeEncoder::write(const change::Scorch& scorch) {
    put(Event::Scorch);
    putDifference(scorch.first - m_predictor.runEnd());
    putDifference(scorch.count);
    putDifference(scorch.at - m_predictor.lastFire());
}

void ChangeEncoder::write(const change::Spawn& spawn) {
    put(Event::Spawn);
    putId(spawn.id);
    putCode(spawn.kind);
    putPlace(spawn.place);
}

void ChangeEncoder::write(const change::Move& move) {
    put(Event::Move);
    putId(move.id);
    const Way way = findWay(move.id, move.place).first;
    putCode(way);
    if (way == Way::Jump)
        putPlace(move.place);
}

void ChangeEncoder::write(const change::Set& set) {
    put(Event::Set);
    putId(set.id);
    putCode(set.field);
    putDifference(std::int64_t{set.value} - m_predictor.likelyValue(set.id, set.field));
}

void ChangeEncoder::write(const change::Remove& remove) {
    put(Event::Remove);
    putId(remove.id);
}

void ChangeEncoder::write(const change::Trim& trim) {
    put(Event::Trim);
    putId(trim.id);
    putDifference(trim.count);
}

void ChangeEncoder::write(const change::Split& split) {
    put(Event::Split);
    putId(split.id);
    putId(split.piece);
    putDifference(split.count);
}

void ChangeEncoder::write(const change::Join& join) {
    put(Event::Join);
    putId(join.id);
    putId(join.piece);
}

void ChangeEncoder::write(const change::Effect& effect) {
    put(Event::Effect);
    putCode(effect.cue);
    putCode(effect.seat == m_predictor.moversSeat() ? 0 : effect.seat + 2);
    putDifference(std::int64_t{effect.value} - m_predictor.likelyValue(effect.cue));
    putPlace(effect.place);
}

void ChangeEncoder::write(const change::Resume& resume) {
    put(Event::Resume);
    putId(resume.id);
    putDifference(resume.nextSerial);
    putInstant(resume.id, resume.movedAt);
}

void ChangeEncoder::makeNextMover(EntityId id, Instant at) {
    const auto movers = m_predictor.movers();
    const auto mover = std::ranges::find(movers, id, &ChangePredictor::Mover::id);
    if (mover != movers.end() && mover->due == at) {
        while (m_predictor.movers().front().id != id)
            halt();
        return;
    }
    put(Event::Start);
    putId(id);
    putInstant(id, at);
    m_predictor.start(id, at);
}

void ChangeEncoder::halt() {
    put(Event::Halt);
    m_predictor.halt();
}

void ChangeEncoder::addStep(const change::Extend& extend, bool trims) {
    makeNextMover(extend.id, extend.at);
    const Node& node = extend.node;
    const bool keepsTail = std::exchange(m_predictor.lastStepOf(extend.id).trims, trims) == trims;
    const auto [way, turn] = findWay(extend.id, node.place);
    const bool isPlain = !node.fed && !node.warped;
    if (isPlain && way == Way::Ahead) {
        keepsTail ? putPredicted() : put(Break::Tail);
    } else if (isPlain && keepsTail && (way == Way::Left || way == Way::Right)) {
        put(way == Way::Left ? Break::Left : Break::Right);
    } else {
        put(Event::Step);
        m_columns.steps.push_back(static_cast<int>(way) * kStepFlags + trims * kTrims + node.fed * kFed +
                                  node.warped * kWarped);
        if (way == Way::Jump)
            putPlace(node.place);
    }
    m_predictor.step(extend, turn);
    if (trims)
        m_predictor.apply(change::Trim{extend.id, 1});
}

std::pair<Way, std::int16_t> ChangeEncoder::findWay(EntityId id, Place to) {
    const Surface& surface = m_predictor.scene().surface();
    const Place from = m_predictor.entity(id).place;
    LastStep& last = m_predictor.lastStepOf(id);
    if (m_predictor.entity(id).kind == Kind::Actor) {
        if (const Place reached = m_predictor.arrivalOf(id);
            Place{to.x, to.y, reached.angle, to.face} == reached) {
            const auto turn = static_cast<std::int16_t>(to.angle - reached.angle);
            m_columns.veers.push_back(turn);
            return {Way::Arrive, turn};
        }
    }
    const std::optional<Veer> veer = last.veerBetween(surface, from, to);
    if (!veer) {
        last.jump(from, to);
        return {Way::Jump, to.angle - from.angle};
    }
    last.step(surface, from, *veer);
    if (const auto* plain = std::ranges::find(kPlainVeers, *veer); plain != std::end(kPlainVeers))
        return {static_cast<Way>(plain - kPlainVeers), veer->turn};
    m_columns.veers.push_back(static_cast<std::int16_t>(veer->turn - std::exchange(last.turn, veer->turn)));
    m_columns.veers.push_back(veer->x);
    m_columns.veers.push_back(veer->y);
    return {Way::Veer, veer->turn};
}

void ChangeEncoder::putPredicted() {
    endEvents();
    ++m_predicted;
}

void ChangeEncoder::put(Break next) {
    endEvents();
    m_columns.moves.push_back(std::exchange(m_predicted, 0) * static_cast<int>(Break::Count) +
                              static_cast<int>(next));
}

void ChangeEncoder::put(Event event) {
    if (!m_listsEvents)
        put(Break::Events);
    m_listsEvents = true;
    putCode(event);
}

void ChangeEncoder::endEvents() {
    if (std::exchange(m_listsEvents, false))
        putCode(Event::End);
}

void ChangeEncoder::putId(EntityId id) {
    constexpr std::array kPreferred{Who::Mover, Who::Spare, Who::Player, Who::Same, Who::Meal, Who::Next};
    const auto* who =
        std::ranges::find(kPreferred, id, [this](Who tried) { return m_predictor.idOf(tried); });
    putCode(who == kPreferred.end() ? Who::Listed : *who);
    if (who == kPreferred.end())
        m_columns.ids.push_back(id);
    m_predictor.mention(id);
}

void ChangeEncoder::putPlace(Place place) {
    for (const Where where : {Where::Nowhere, Where::UnderMover, Where::AtMover})
        if (place == m_predictor.placeOf(where))
            return putCode(where);
    const Surface& surface = m_predictor.scene().surface();
    if (const Cell cell = surface.cellAt(place); surface.placeOf({cell}) == place) {
        putCode(Where::Centre);
        return m_columns.cells.push_back(cell);
    }
    putCode(Where::Free);
    for (const int number : {int{place.face}, place.x, place.y, int{place.angle}})
        m_columns.numbers.push_back(number);
}

void ChangeEncoder::putInstant(EntityId id, Instant at) {
    putDifference(at == m_predictor.entity(id).movedAt ? kAsBefore : m_predictor.tickEnd() - at);
}

void ChangeEncoder::putDifference(std::int64_t difference) {
    const bool isSmall = std::abs(difference) <= kMostSmall;
    putCode(isSmall ? difference + kMostSmall : kLarge);
    if (!isSmall)
        m_columns.numbers.push_back(difference);
}

} // namespace coil::replay
