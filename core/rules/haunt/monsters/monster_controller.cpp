#include "core/rules/haunt/monsters/monster_controller.h"

#include "core/base/refusal.h"
#include "core/base/wording.h"
#include "core/rules/haunt/monsters/behaviours.h"
#include "core/scene/monster_sight.h"
#include "core/search/distance.h"

namespace coil::rules {
namespace {

/// Once a tick has searched this many cells, monsters that hunt nothing put off their plans.
constexpr int kIdleWork = 8000;

std::vector<Cell> stopsOf(const Thing& monster) {
    const RouteShape shape = patrolOf(monster);
    if (shape == RouteShape::Scatter)
        return {};
    std::vector<Cell> stops = monster.route;
    if (stops.empty() || stops.front() != monster.cell)
        stops.insert(stops.begin(), monster.cell);
    if (shape == RouteShape::BackAndForth) {
        // A waypoint that is listed twice at either end is still waited at only twice.
        const std::vector<Cell> back(stops.rbegin(), stops.rend());
        const auto first = std::ranges::find_if(back, [&back](Cell cell) { return cell != back.front(); });
        stops.insert(stops.end(), first, back.end());
    }
    while (stops.size() > 1 && stops.back() == monster.cell)
        stops.pop_back();
    return stops;
}

} // namespace

MonsterController::MonsterController(World& world, Random random, Timing timing, int pace)
    : m_world(world),
      m_random(random),
      m_timing(timing),
      m_pace(pace),
      m_router(world.board().terrain()),
      m_monstersOnCell(world.surface().cellCount()) {
    const Level& level = world.setup().level;
    for (const Thing* thing : thingsOf(level, kMonster)) {
        std::optional<MonsterTraits> traits = traitsOf(level, *thing);
        if (!traits)
            throw Refusal("there is no kind of monster called " + inQuotes(thing->name));
        const Entity model = kMonster.makeEntity(level, *thing);
        m_monsters.push_back({.traits = std::move(*traits),
                              .post = thing->cell,
                              .firstHeading = nearestHeading(model.place.angle),
                              .waypoints = thing->route,
                              .stops = stopsOf(*thing),
                              .id = world.spawn(model),
                              .cell = thing->cell});
        world.apply(change::Extend{m_monsters.back().id, {model.place}, 0});
        ++m_monstersOnCell[thing->cell];
    }
}

const Monster* MonsterController::monsterAt(Cell cell) const {
    return m_monstersOnCell[cell] == 0 ? nullptr : &*std::ranges::find(m_monsters, cell, &Monster::cell);
}

int MonsterController::sightOf(const Monster& monster) {
    return monster.mind.isHunting() ? monster.traits.sight : monster.traits.calmSight;
}

void MonsterController::reset() {
    for (Monster& monster : m_monsters) {
        if (monster.cell != monster.post || isTurnedAtPost(monster))
            putAtPost(monster);
        monster.mind = {};
        monster.hasLooked = false;
        monster.routedTo = kNoCell;
        m_world.set(monster.id, Field::State, MonsterState::Resting);
    }
}

void MonsterController::noteTileChange() {
    m_router.forget();
    for (Monster& monster : m_monsters) {
        monster.hasLooked = false;
        if (monster.route.empty())
            monster.routedTo = kNoCell;
    }
}

void MonsterController::hearNoise(Cell cell, int range) {
    for (Monster& monster : m_monsters) {
        if (monster.mind.state == MonsterState::Chasing ||
            stepsBetween(m_world.surface(), monster.cell, cell) > range)
            continue;
        monster.mind.state = MonsterState::Searching;
        monster.mind.goal = monster.mind.lastSeen = cell;
        monster.mind.standsUntil = tick() + m_timing.startle;
    }
}

void MonsterController::cue(Cue cue, const Monster& monster, const Snake& prey) {
    m_world.cue(cue, prey.seat, static_cast<int>(monster.traits.look), m_world.scene()[monster.id].place);
}

void MonsterController::act(std::span<Snake* const> prey) {
    const auto whereabouts = [](const Snake* snake) { return std::pair{snake, snake->head.cell}; };
    const bool hasPreyMoved = !std::ranges::equal(prey, m_preyBefore, {}, whereabouts);
    m_preyBefore.resize(prey.size());
    std::ranges::transform(prey, m_preyBefore.begin(), whereabouts);

    m_work = 0;
    m_alarm = kNoCell;
    for (Monster& monster : m_monsters) {
        if (hasPreyMoved || !monster.hasLooked)
            look(monster, prey);
        if (monster.prey) {
            monster.mind.lastSeen = monster.prey->head.cell;
            for (const Behaviour* behaviour : monster.traits.behaviours)
                behaviour->onSight(*this, monster, *monster.prey);
        } else if (monster.mind.state == MonsterState::Chasing) {
            monster.mind.state = MonsterState::Searching;
        }
    }
    if (m_alarm != kNoCell)
        for (Monster& monster : m_monsters)
            hear(monster);
    for (Monster& monster : m_monsters) {
        if (monster.due <= m_world.now() && monster.mind.standsUntil <= tick())
            walk(monster);
        monster.hasLooked &= m_world.scene()[monster.id].as<MonsterState>(Field::State) == monster.mind.state;
        m_world.set(monster.id, Field::State, monster.mind.state);
    }
}

/// It minds the nearest prey that it sees.
void MonsterController::look(Monster& monster, std::span<Snake* const> prey) {
    const int range = sightOf(monster);
    monster.hasLooked = true;
    monster.prey = nullptr;
    const TileMap map{m_world.surface(), m_world.scene().tiles()};
    const Cone cone = coneOf(m_world.scene()[monster.id], monster.mind.isHunting());
    // No line of sight crosses more cells than this. A tie goes to the lower cell, whatever the seats.
    std::pair nearest{2 * range, map.surface.cellCount()};
    for (Snake* snake : prey) {
        const std::pair rank{stepsBetween(map.surface, monster.cell, snake->head.cell), snake->head.cell};
        if (rank < nearest && canSee(map, monster.cell, snake->head.cell, range, cone)) {
            nearest = rank;
            monster.prey = snake;
        }
    }
}

/// All who answer plan at once, and so share one search.
void MonsterController::hear(Monster& monster) {
    if (!std::ranges::all_of(monster.traits.behaviours, &Behaviour::heedsAlarms))
        return;
    for (const Behaviour* behaviour : monster.traits.behaviours)
        behaviour->onAlarm(*this, monster, m_alarm);
    if (monster.mind.goal == m_alarm)
        plan(monster);
}

void MonsterController::walk(Monster& monster) {
    if (monster.mind.goal == kNoCell)
        chooseGoal(monster);
    if (monster.mind.goal == kNoCell || monster.stops.size() == 1) // It stands guard.
        if (isTurnedAtPost(monster) && !monster.mind.isHunting())
            putAtPost(monster);
    if (monster.mind.goal == kNoCell)
        return;
    const auto next = [&monster] {
        return monster.progress + 1 < monster.route.size() ? monster.route[monster.progress + 1] : kNoCell;
    };
    const bool isCut = next() != kNoCell && !m_world.board().terrain().isFloor(next());
    if (monster.routedTo != monster.mind.goal || isCut) {
        if (m_work > kIdleWork && !monster.mind.isHunting())
            return;
        plan(monster);
    } else if (next() == kNoCell && !monster.route.empty() && monster.cell != monster.routedTo) {
        monster.progress = 0; // The next part of a long route is no new plan, and counts as no work.
        m_router.find(monster.cell, monster.routedTo, monster.route, 0);
    }
    if (next() != kNoCell)
        step(monster, next());
    else if (monster.mind.state != MonsterState::Chasing) // It stares at prey that it cannot get at.
        arrive(monster);
}

void MonsterController::chooseGoal(Monster& monster) {
    monster.mind.state = MonsterState::Resting;
    for (const Behaviour* behaviour : monster.traits.behaviours)
        if (monster.mind.goal == kNoCell)
            behaviour->onIdle(*this, monster);
}

void MonsterController::plan(Monster& monster) {
    monster.routedFrom = monster.cell;
    monster.routedTo = monster.mind.goal;
    monster.progress = 0;
    m_work += m_router.find(monster.cell, monster.mind.goal, monster.route, kIdleWork - m_work);
}

/// It has reached its goal, or found it out of reach.
void MonsterController::arrive(Monster& monster) const {
    monster.mind.goal = kNoCell;
    monster.mind.standsUntil =
        tick() + (monster.mind.isHunting() ? m_timing.search : monster.traits.wait.value_or(m_timing.pause));
}

void MonsterController::step(Monster& monster, Cell next) {
    const Board& board = m_world.board();
    const Pose from{monster.cell, *board.terrain().headingBetween(monster.cell, next)};
    const Instant speed = monster.mind.isHunting() ? monster.traits.chaseSpeed : monster.traits.speed;
    const Instant period = std::clamp(kInstantsPerSecond * kMilli * 100 / (speed * m_pace), kInstantsPerTick,
                                      Instant{INT32_MAX});
    // One step follows another without a gap, though ticks do not divide their period.
    const Instant at = m_world.now() - monster.due < kInstantsPerTick ? monster.due : m_world.now();
    m_world.set(monster.id, Field::Period, period);
    moveTo(monster,
           {.place = m_world.surface().placeOf(board.step(from)),
            .warped = m_world.surface().step(from).cell != next},
           at);
    monster.due = at + period;
    ++monster.progress;
}

bool MonsterController::isTurnedAtPost(const Monster& monster) const {
    return monster.traits.cone < Cone::kAllRound && monster.cell == monster.post &&
           nearestHeading(m_world.scene()[monster.id].place.angle) != monster.firstHeading;
}

void MonsterController::putAtPost(Monster& monster) {
    moveTo(monster,
           {.place = m_world.surface().placeOf({monster.post, monster.firstHeading}), .warped = true},
           m_world.now());
}

void MonsterController::moveTo(Monster& monster, const Node& node, Instant at) {
    m_world.apply(change::Extend{monster.id, node, at});
    m_world.apply(change::Trim{monster.id, 1});
    --m_monstersOnCell[monster.cell];
    monster.cell = m_world.surface().cellAt(node.place);
    ++m_monstersOnCell[monster.cell];
    monster.hasLooked = false;
}

} // namespace coil::rules
