#include "core/replay/coding/change_decoder.h"

#include <tuple>

namespace coil::replay {
namespace {

/// Larger than any instant or serial, and safe to add to one.
constexpr std::int64_t kLargestDifference = std::int64_t{1} << 60;

} // namespace

template <class Alternative>
void ChangeDecoder::emit(const Alternative& change) {
    m_predictor.apply(change);
    if (m_changes)
        m_changes->emplace_back(change);
}

void ChangeDecoder::beginBlock(const Columns& columns) {
    m_moves = ColumnReader(columns.moves);
    m_events = ColumnReader(columns.events);
    m_steps = ColumnReader(columns.steps);
    m_ids = ColumnReader(columns.ids);
    m_cells = ColumnReader(columns.cells);
    m_numbers = ColumnReader(columns.numbers);
    m_veers = ColumnReader(columns.veers);
    fetchBreak();
}

void ChangeDecoder::readTick(std::vector<Change>* changes) {
    m_changes = changes;
    require(m_predicted-- > 0, "something happens between two ticks");
    emit(change::Clock{m_predictor.scene().tick() + 1});
    readChanges();
}

void ChangeDecoder::readKeyframe() {
    m_changes = nullptr;
    readChanges();
}

void ChangeDecoder::endBlock() const {
    require(!m_break && m_events.empty() && m_steps.empty() && m_ids.empty() && m_cells.empty() &&
                m_numbers.empty() && m_veers.empty(),
            "a column is too long");
}

void ChangeDecoder::readChanges() {
    while (m_predicted == 0 || m_predictor.isMoverDue()) {
        if (m_predicted > 0) {
            --m_predicted;
            step(Way::Ahead);
            continue;
        }
        switch (*m_break) {
        case Break::Left: step(Way::Left); break;
        case Break::Right: step(Way::Right); break;
        case Break::Tail: step(Way::Ahead, m_predictor.lastStepOf(nextMover()).trims ? 0 : kTrims); break;
        default: readEvents();
        }
        fetchBreak();
    }
    m_predictor.settle();
}

void ChangeDecoder::fetchBreak() {
    m_break.reset();
    m_predicted = INT64_MAX;
    if (!m_moves.empty()) {
        const std::uint32_t number = m_moves.take();
        m_break = static_cast<Break>(number % static_cast<int>(Break::Count));
        m_predicted = number / static_cast<int>(Break::Count);
    }
}

void ChangeDecoder::readEvents() {
    for (auto event = takeCode<Event>(); event != Event::End; event = takeCode<Event>())
        readEvent(event);
}

// A braced list is evaluated from left to right, which is the order of the numbers.
void ChangeDecoder::readEvent(Event event) {
    switch (event) {
    case Event::Step: return readStep();
    case Event::Halt: return m_predictor.halt();
    case Event::Start: {
        const EntityId id = takeId();
        return m_predictor.start(id, takeInstant(id));
    }
    case Event::Set: return readSet();
    case Event::Spawn: return emit(change::Spawn{takeId(), takeCode<Kind>(), takePlace()});
    case Event::Remove: return emit(change::Remove{takeId()});
    case Event::Effect: return readEffect();
    case Event::Move: {
        const EntityId id = takeId();
        return emit(change::Move{id, follow(takeCode<Way>(), id).first});
    }
    case Event::Trim: return emit(change::Trim{takeId(), takeInteger()});
    case Event::Split: return emit(change::Split{takeId(), takeId(), takeInteger()});
    case Event::Join: return emit(change::Join{takeId(), takeId()});
    case Event::Paint:
        return emit(
            change::Paint{takeInteger(m_predictor.runEnd()), takeInteger(), knownTile(m_events.take())});
    case Event::Scorch:
        return emit(change::Scorch{takeInteger(m_predictor.runEnd()), takeInteger(),
                                   takeInteger(m_predictor.lastFire())});
    case Event::Resume: {
        const EntityId id = takeId();
        return emit(change::Resume{id, takeDifference(), takeInstant(id)});
    }
    case Event::End:
    case Event::Count: return;
    }
}

void ChangeDecoder::readStep() {
    const std::uint32_t number = m_steps.take();
    step(knownAs<Way>(number / kStepFlags), number % kStepFlags);
}

void ChangeDecoder::readEffect() {
    const auto cue = takeCode<Cue>();
    const auto seat = static_cast<int>(within(m_events.take(), 0, kMaxSeats + 1, "the code of a seat"));
    emit(change::Effect{cue, seat == 0 ? m_predictor.moversSeat() : seat - 2,
                        takeInteger(m_predictor.likelyValue(cue)), takePlace()});
}

void ChangeDecoder::readSet() {
    const EntityId id = takeId();
    const auto field = takeCode<Field>();
    emit(change::Set{id, field, takeInteger(m_predictor.likelyValue(id, field))});
}

void ChangeDecoder::step(Way way, std::optional<std::uint32_t> flags) {
    const EntityId id = nextMover();
    LastStep& last = m_predictor.lastStepOf(id);
    const std::uint32_t given = flags.value_or(last.trims ? kTrims : 0);
    last.trims = given & kTrims;
    Place place = m_predictor.scene()[id].place;
    std::int16_t turn = 0;
    if (way != Way::Ahead || !last.stepWithinFace(m_predictor.scene().surface(), place))
        std::tie(place, turn) = follow(way, id);
    const change::Extend extend{
        id, {place, (given & kFed) != 0, (given & kWarped) != 0}, m_predictor.movers().front().due};
    m_predictor.step(extend, turn);
    if (m_changes)
        m_changes->emplace_back(extend);
    if (last.trims)
        emit(change::Trim{id, 1});
}

std::pair<Place, std::int16_t> ChangeDecoder::follow(Way way, EntityId id) {
    const Place from = m_predictor.entity(id).place;
    LastStep& last = m_predictor.lastStepOf(id);
    if (way == Way::Jump) {
        const Place to = takePlace();
        last.jump(from, to);
        return {to, to.angle - from.angle};
    }
    const auto take = [this] { return static_cast<std::int16_t>(m_veers.take()); };
    if (way == Way::Arrive) {
        const std::int16_t turn = take();
        Place to = m_predictor.arrivalOf(id);
        to.angle += turn;
        return {to, turn};
    }
    const Veer veer =
        way == Way::Veer ? Veer{last.turn += take(), take(), take()} : kPlainVeers[static_cast<int>(way)];
    const std::optional<Place> to = last.step(m_predictor.scene().surface(), from, veer);
    require(to.has_value(), "a step is too long or leaves the surface");
    return {*to, veer.turn};
}

EntityId ChangeDecoder::nextMover() const {
    require(!m_predictor.movers().empty(), "nothing moves that could take a step");
    return m_predictor.movers().front().id;
}

EntityId ChangeDecoder::takeId() {
    const auto who = takeCode<Who>();
    const std::int64_t number = who == Who::Listed ? std::int64_t{m_ids.take()} : m_predictor.idOf(who);
    const auto id = static_cast<EntityId>(within(number, 0, kMostEntities - 1, "an entity's id"));
    m_predictor.mention(id);
    return id;
}

Place ChangeDecoder::takePlace() {
    const Surface& surface = m_predictor.scene().surface();
    const auto where = takeCode<Where>();
    if (where == Where::Centre)
        return surface.placeOf(
            {static_cast<Cell>(within(m_cells.take(), 0, surface.cellCount() - 1, "a cell"))});
    if (where != Where::Free)
        return m_predictor.placeOf(where);
    const auto take = [this](int most) { return within(m_numbers.take(), 0, most, "a coordinate"); };
    const auto face = static_cast<std::uint8_t>(take(UINT8_MAX));
    return {static_cast<std::int32_t>(take(INT32_MAX)), static_cast<std::int32_t>(take(INT32_MAX)),
            static_cast<Angle>(take(UINT16_MAX)), face};
}

Instant ChangeDecoder::takeInstant(EntityId id) {
    const std::int64_t before =
        within(takeDifference(), kAsBefore, m_predictor.tickEnd(), "the age of a move");
    return before == kAsBefore ? m_predictor.entity(id).movedAt : m_predictor.tickEnd() - before;
}

std::int64_t ChangeDecoder::takeDifference() {
    const std::int64_t code = within(m_events.take(), 0, kLarge, "the code of a number");
    return code == kLarge ? within(m_numbers.take(), -kLargestDifference, kLargestDifference, "a number")
                          : code - kMostSmall;
}

std::int32_t ChangeDecoder::takeInteger(std::int32_t base) {
    return static_cast<std::int32_t>(within(base + takeDifference(), INT32_MIN, INT32_MAX, "a number"));
}

} // namespace coil::replay
