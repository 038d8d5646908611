#include "core/replay/analysis/seat_tracker.h"

#include "core/look/figures.h"
#include "core/search/distance.h"

namespace coil::replay {
namespace {

constexpr Trail::Serial kNoneNoted = std::numeric_limits<Trail::Serial>::min();

bool movesByCells(const Entity& body) {
    return body.figure() == Figure::Snake;
}

} // namespace

SeatTracker::SeatTracker(const Scene& opening, std::span<const Warp> warps,
                         std::vector<SeatHistory>& histories)
    : m_histories(histories),
      m_nextSerials(opening.entities().size(), kNoneNoted),
      m_occupants(opening.tiles().size()),
      m_servedAt(opening.tiles().size()),
      m_terrain(opening.surface(), {opening.tiles().begin(), opening.tiles().end()}, warps),
      m_isBare(m_terrain.isRegular() &&
               std::ranges::all_of(opening.tiles(), [](Tile tile) { return isWalkable(tile); })) {
    findSeats(opening);
    for (EntityId id = 0; id < std::ssize(opening.entities()); ++id)
        noteNodes(opening, id);
    sample(opening);
}

void SeatTracker::follow(const Scene& scene, std::span<const Change> changes) {
    if (scene.stage().as<Outcome>(Field::State) == Outcome::Running)
        for (int seat = 0; seat < std::ssize(m_seats); ++seat)
            m_histories[seat].ticksAlive += m_seats[seat].body != kNoEntity;
    if (changes.size() <= 1) // Only the clock has run.
        return;

    m_nextSerials.resize(std::max(m_nextSerials.size(), scene.entities().size()), kNoneNoted);
    bool areSeatsStale = false;
    for (const Change& change : changes) {
        if (const auto* set = std::get_if<change::Set>(&change)) {
            areSeatsStale |= set->field == Field::State || set->field == Field::Owner;
        } else if (const auto* remove = std::get_if<change::Remove>(&change)) {
            for (Seat& seat : m_seats) {
                areSeatsStale |= seat.body == remove->id || seat.player == remove->id;
                seat.body = seat.body == remove->id ? kNoEntity : seat.body;
            }
        } else if (const auto* spawn = std::get_if<change::Spawn>(&change)) {
            m_nextSerials[spawn->id] = kNoneNoted;
            if (spawn->kind == Kind::Item)
                m_servedAt[scene.surface().cellAt(spawn->place)] = scene.tick();
        } else if (const auto* move = std::get_if<change::Move>(&change)) {
            if (scene[move->id].kind == Kind::Item)
                m_servedAt[scene.surface().cellAt(move->place)] = scene.tick();
        } else if (const auto* paint = std::get_if<change::Paint>(&change)) {
            repaint(*paint);
        }
    }
    if (areSeatsStale)
        findSeats(scene);
    for (const Change& change : changes) {
        if (const auto* extend = std::get_if<change::Extend>(&change))
            noteNodes(scene, extend->id);
        else if (const auto* effect = std::get_if<change::Effect>(&change); effect && effect->cue == Cue::Ate)
            noteMeal(scene, *effect);
    }
    sample(scene);
}

void SeatTracker::findSeats(const Scene& scene) {
    const auto idOf = [&scene](const Entity* entity) {
        return entity ? static_cast<EntityId>(entity - scene.entities().data()) : kNoEntity;
    };
    for (int seat = 0; seat < std::ssize(m_seats) || (seat < kMaxSeats && scene.player(seat)); ++seat) {
        if (seat == std::ssize(m_seats)) {
            m_seats.emplace_back();
            m_histories.push_back({.visits = HeatMap(scene.surface())});
        }
        m_seats[seat].player = idOf(scene.player(seat));
        if (const EntityId body = idOf(scene.body(seat)); std::exchange(m_seats[seat].body, body) != body)
            m_seats[seat].leg.clear();
    }
}

void SeatTracker::sample(const Scene& scene) {
    for (int seat = 0; seat < std::ssize(m_seats); ++seat) {
        SeatHistory& history = m_histories[seat];
        if (const EntityId player = m_seats[seat].player; player != kNoEntity) {
            history.score.note(scene.tick(), scene[player][Field::Score]);
            history.control.note(scene.tick(), scene[player][Field::State]);
        }
        const Entity* body = m_seats[seat].body == kNoEntity ? nullptr : &scene[m_seats[seat].body];
        history.length.note(scene.tick(), body ? body->trail.size() : 0);
        if (const int period = body ? (*body)[Field::Period] : 0;
            std::exchange(m_seats[seat].period, period) != period)
            history.speed.note(scene.tick(), body ? cellsPerSecond(*body) : 0);
    }
}

void SeatTracker::noteNodes(const Scene& scene, EntityId id) {
    const Entity& body = scene[id];
    if (body.kind != Kind::Body || body.trail.empty())
        return;
    const auto owner = std::ranges::find(m_seats, id, &Seat::body);
    const bool wasLaid = body.movedAt == 0 || m_nextSerials[id] == kNoneNoted;
    for (auto serial = std::max(m_nextSerials[id], body.trail.tailSerial());
         serial <= body.trail.headSerial(); ++serial) {
        const Node& node = body.trail.at(serial);
        const Cell cell = scene.surface().cellAt(node.place);
        m_occupants[cell] = {id, serial};
        if (owner == m_seats.end())
            continue;
        if (wasLaid || owner->leg.empty())
            owner->leg = {{scene.tick(), cell}};
        else
            noteMove(scene, static_cast<int>(owner - m_seats.begin()), node, cell);
        owner->head = node.place;
    }
    m_nextSerials[id] = body.trail.headSerial() + 1;
}

void SeatTracker::noteMove(const Scene& scene, int seat, const Node& node, Cell cell) {
    Seat& mover = m_seats[seat];
    SeatHistory& history = m_histories[seat];
    history.firstMove = history.firstMove.value_or(scene.tick());
    if (cell == mover.leg.back().cell)
        return;
    history.visits.add(std::array{cell});
    if (node.place.angle != mover.head.angle && movesByCells(scene[mover.body])) {
        const Cell ahead = m_terrain.step(scene.surface().poseAt(mover.head)).cell;
        if (ahead != cell && isDeadly(scene, ahead) && history.nearMisses.size() < Series::kMostEntries)
            history.nearMisses.push_back(scene.tick());
    }
    if (mover.leg.size() == Series::kMostEntries)
        mover.leg.clear();
    mover.leg.push_back({scene.tick(), cell});
}

void SeatTracker::noteMeal(const Scene& scene, const change::Effect& meal) {
    if (meal.seat == kNoSeat || meal.seat >= std::ssize(m_seats))
        return;
    SeatHistory& history = m_histories[meal.seat];
    if (history.meals.size() < Series::kMostEntries)
        history.meals.push_back(scene.tick());
    Seat& eater = m_seats[meal.seat];
    if (eater.body == kNoEntity || eater.leg.empty() || !movesByCells(scene[eater.body]))
        return;
    const Tick servedAt = m_servedAt[scene.surface().cellAt(meal.place)];
    const auto start = std::prev(
        std::ranges::upper_bound(std::next(eater.leg.begin()), eater.leg.end(), servedAt, {}, &Step::tick));
    const auto moves = static_cast<int>(eater.leg.end() - start) - 1;
    // A wall may have risen across the way that was taken.
    if (const int shortest = shortestWay(start->cell, eater.leg.back().cell); shortest > 0) {
        history.movesToMeals += moves;
        history.shortestToMeals += std::min(shortest, moves);
    }
    eater.leg = {eater.leg.back()};
}

void SeatTracker::repaint(const change::Paint& paint) {
    m_isBare &= isWalkable(paint.tile);
    for (Cell cell = paint.first; cell < paint.first + paint.count; ++cell) {
        m_terrain.setTile(cell, isWalkable(paint.tile) ? Tile::Floor : Tile::Wall);
        m_floor.assign(m_terrain, cell, isWalkable(paint.tile));
    }
}

bool SeatTracker::isDeadly(const Scene& scene, Cell cell) const {
    if (!m_terrain.isFloor(cell))
        return true;
    const auto [id, serial] = m_occupants[cell];
    if (id == kNoEntity || id >= std::ssize(scene.entities()))
        return false;
    const Entity& body = scene[id];
    return body.kind == Kind::Body && !body.isDying() && serial >= body.trail.tailSerial() &&
           serial <= body.trail.headSerial() && scene.surface().cellAt(body.trail.at(serial).place) == cell;
}

/// -1 if there is none.
int SeatTracker::shortestWay(Cell from, Cell to) {
    if (m_isBare)
        return stepsBetween(m_terrain.surface(), from, to);
    return m_search.find(from, to, m_route) ? m_route.steps() : -1;
}

} // namespace coil::replay
