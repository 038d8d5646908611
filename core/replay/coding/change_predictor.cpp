#include "core/replay/coding/change_predictor.h"

#include "core/scene/actor.h"

#include <algorithm>

namespace coil::replay {
namespace {

constexpr std::size_t kMostMovers = 256;
/// Who::Player and Who::Meal are looked for among this many ids.
constexpr std::size_t kSearchedIds = 1024;

template <class Matches>
EntityId firstThat(const Scene& scene, Matches matches) {
    const auto searched = scene.entities().first(std::min(scene.entities().size(), kSearchedIds));
    const auto found = std::ranges::find_if(searched, matches);
    return found == searched.end() ? kNoEntity : static_cast<EntityId>(found - searched.begin());
}

} // namespace

void ChangePredictor::reset(Scene scene) {
    *this = {};
    m_lastSteps.resize(scene.entities().size());
    m_checked.reset(std::move(scene));
}

void ChangePredictor::start(EntityId id, Instant due) {
    m_checked.spend(1);
    entity(id);
    if (!bringForward(id)) {
        if (m_movers.size() == kMostMovers)
            m_movers.pop_back();
        m_movers.insert(m_movers.begin(), {due, id});
    }
    m_movers.front().due = due;
}

void ChangePredictor::halt() {
    require(!m_movers.empty(), "nothing moves that could halt");
    m_movers.erase(m_movers.begin());
}

void ChangePredictor::step(const change::Extend& extend, std::int16_t turn) {
    const Entity& body = scene()[extend.id];
    if (body.seat() != kNoSeat && extend.at != 0)
        m_seatSteps.push_back({body.seat(), static_cast<Angle>(body.place.angle + turn), turn});
    m_checked.apply(extend);
    m_mover = extend.id;
    reschedule();
}

EntityId ChangePredictor::idOf(Who who) const {
    switch (who) {
    case Who::Same: return m_subject;
    case Who::Next: return m_subject + 1;
    case Who::Mover: return m_mover;
    case Who::Player:
        return firstThat(scene(), [seat = moversSeat()](const Entity& entity) {
            return entity.kind == Kind::Player && entity.seat() == seat;
        });
    case Who::Spare: return m_spareIds.empty() ? kNoEntity : m_spareIds.back();
    case Who::Meal:
        return firstThat(scene(), [place = placeOf(Where::UnderMover)](const Entity& entity) {
            return entity.kind == Kind::Item && entity.place == place;
        });
    default: return kNoEntity;
    }
}

Place ChangePredictor::placeOf(Where where) const {
    Place place = where == Where::Nowhere ? Place{} : scene()[m_mover].place;
    if (where == Where::UnderMover)
        place.angle = 0;
    return place;
}

Place ChangePredictor::arrivalOf(EntityId id) const {
    return placeAt(scene().surface(), entity(id), tickEnd());
}

std::int32_t ChangePredictor::likelyValue(EntityId id, Field field) const {
    const std::int32_t present = entity(id)[field];
    if (field == Field::Since || field == Field::Until)
        return scene().tick();
    return present != 0 ? present : m_lastOfField[static_cast<int>(field)];
}

void ChangePredictor::note(const change::Scorch& scorch) {
    m_runEnd = scorch.first + scorch.count;
    m_lastFire = scorch.at;
}

void ChangePredictor::note(const change::Spawn& spawn) {
    m_lastSteps.resize(scene().entities().size());
    m_lastSteps[spawn.id] = {};
    if (spawn.id == idOf(Who::Spare))
        m_spareIds.pop_back();
}

void ChangePredictor::note(const change::Set& set) {
    m_lastOfField[static_cast<int>(set.field)] = set.value;
    if (set.field == Field::Period && bringForward(set.id))
        reschedule();
}

void ChangePredictor::note(const change::Remove& remove) {
    if (bringForward(remove.id))
        halt();
    m_spareIds.push_back(remove.id);
}

bool ChangePredictor::bringForward(EntityId id) {
    const auto mover = std::ranges::find(m_movers, id, &Mover::id);
    if (mover == m_movers.end())
        return false;
    std::rotate(m_movers.begin(), mover, mover + 1);
    return true;
}

void ChangePredictor::reschedule() {
    const Entity& body = scene()[m_movers.front().id];
    const Mover mover{body.movedAt + body[Field::Period], m_movers.front().id};
    std::size_t rank = 0;
    for (; rank + 1 < m_movers.size() && m_movers[rank + 1].due <= mover.due; ++rank)
        m_movers[rank] = m_movers[rank + 1];
    m_movers[rank] = mover;
}

} // namespace coil::replay
