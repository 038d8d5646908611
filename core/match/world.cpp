#include "core/match/world.h"

#include "core/base/refusal.h"
#include "core/scene/runs.h"

#include <algorithm>

namespace coil {
namespace {

constexpr Tick kDyingTicks = kTicksPerSecond;

} // namespace

World::World(Setup setup, RuleSet rules)
    : m_setup(std::move(setup)),
      m_body(*rules.body),
      m_board(m_setup.level),
      m_serials(m_setup.level.tiles.size()),
      m_blocks(m_body.occupancy == Occupancy::Blocks ? m_setup.level.surface.cellCount() : 0) {
    COIL_ASSERT(m_body.occupancy != Occupancy::Cells || nodesPerCell() == 1);
    COIL_ASSERT(m_body.occupancy != Occupancy::Blocks || nodesPerCell() == kBlocksPerCell);
    if (std::ssize(m_setup.seats) > kMaxSeats)
        throw Refusal("a match has at most " + std::to_string(kMaxSeats) + " seats");
    layMap();
    set(kStage, Field::Value, m_setup.record);
    set(kStage, Field::Steering, m_body.steering);
    for (const Control control : m_setup.seats)
        addSeat(control);
    for (auto& rule : rules.rules) // One at a time, so that none hears of a change before it has opened.
        m_rules.emplace_back(std::move(rule))->onOpen(*this);
    beginRound();
}

void World::layMap() {
    const Level& level = m_setup.level;
    apply(change::Open{level.surface});
    forEachRun<Tile>(level.tiles, [this](Cell first, int count, Tile tile) {
        if (tile != Tile::Floor)
            apply(change::Paint{first, count, tile});
    });
    for (int number = 0; const Warp& warp : level.warps) {
        for (const auto& [cell, role] :
             {std::pair{warp.from, Figure::WarpEntry}, {warp.to, Figure::WarpExit}}) {
            const EntityId end = spawn(Kind::Prop, surface().placeOf({cell}));
            set(end, Field::Figure, warp.oneWay ? role : Figure::Warp);
            set(end, Field::Value, number);
        }
        ++number;
    }
}

EntityId World::spawn(Kind kind, Place place) {
    auto id = static_cast<EntityId>(m_scene.entities().size());
    if (!m_spareIds.empty()) {
        id = m_spareIds.back();
        m_spareIds.pop_back();
    }
    apply(change::Spawn{id, kind, place});
    return id;
}

EntityId World::spawn(const Entity& model) {
    const EntityId id = spawn(model.kind, model.place);
    for (int field = 0; field < std::ssize(model.fields); ++field)
        set(id, static_cast<Field>(field), model.fields[field]);
    return id;
}

void World::cue(Cue cue, int seat, int value, Place place) {
    COIL_ASSERT(seat == kNoSeat || hasSeat(seat));
    if ((cue != Cue::Result && cue != Cue::Record && cue != Cue::Cleared) || isRanked(seat))
        apply(change::Effect{cue, seat, value, place});
}

void World::remove(EntityId id) {
    COIL_ASSERT(
        std::ranges::none_of(m_snakes, [id](const Snake& snake) { return snake.alive && snake.body == id; }));
    const Entity& entity = m_scene[id];
    if (entity.kind == Kind::Item) {
        m_board.setItem(surface().cellAt(entity.place), kNoEntity);
        --m_itemCounts[entity[Field::Figure]];
    }
    if (entity[Field::Until] != 0)
        std::erase(m_expiring, id);
    m_protected.erase(id);
    apply(change::Remove{id});
    m_spareIds.push_back(id);
}

void World::removeAfter(EntityId id, Tick ticks) {
    if (m_scene[id][Field::Until] == 0)
        m_expiring.push_back(id);
    set(id, Field::Since, tick());
    set(id, Field::Until, tick() + std::max(ticks, 1));
}

void World::removeExpired() {
    for (auto index = std::ssize(m_expiring) - 1; index >= 0; --index) {
        const Entity& entity = m_scene[m_expiring[index]];
        if (entity[Field::Until] > tick())
            continue;
        if (entity.kind == Kind::Item && !m_frozen)
            cue(Cue::Expired, kNoSeat, entity[Field::Value], entity.place);
        remove(m_expiring[index]);
    }
}

EntityId World::placeItem(Cell cell, Figure figure, int growth) {
    COIL_ASSERT(m_board.itemAt(cell) == kNoEntity);
    const EntityId item = spawn(Kind::Item, surface().placeOf({cell}));
    set(item, Field::Figure, figure);
    set(item, Field::Value, growth);
    m_board.setItem(cell, item);
    ++m_itemCounts[static_cast<int>(figure)];
    return item;
}

void World::moveItem(EntityId item, Cell cell, Heading heading) {
    COIL_ASSERT(m_board.itemAt(cell) == kNoEntity);
    m_board.setItem(surface().cellAt(m_scene[item].place), kNoEntity);
    m_board.setItem(cell, item);
    apply(change::Move{item, surface().placeOf({cell, heading})});
}

void World::placeDrawnFood(Figure figure, int growth) {
    for (const Cell cell : m_setup.level.food)
        if (m_board.freeCells().contains(cell))
            placeItem(cell, figure, growth);
}

void World::setTile(Cell cell, Tile tile) {
    m_board.setTile(cell, tile);
    apply(change::Paint{cell, 1, tile});
    notifyRules(&Rule::onTileChanged, cell);
}

void World::addSeat(Control control) {
    COIL_ASSERT(seatCount() < kMaxSeats);
    const EntityId player = spawn(Kind::Player);
    m_seats.push_back({.player = player});
    set(player, Field::Owner, seatCount());
    set(player, Field::Team, m_setup.teams[seatCount() - 1]);
    setControl(seatCount() - 1, control);
}

int World::sideOf(int seat) const {
    const auto& teams = m_setup.teams;
    return teams[seat] == kNoTeam ? seat
                                  : static_cast<int>(std::ranges::find(teams, teams[seat]) - teams.begin());
}

void World::setControl(int seat, Control control) {
    set(this->seat(seat).player, Field::State, control);
    if (control == Control::Assisted)
        noteHelp();
}

Snake* World::snakeOf(int seat) {
    return const_cast<Snake*>(std::as_const(*this).snakeOf(seat));
}

const Snake* World::snakeOf(int seat) const {
    const SnakeIndex index = this->seat(seat).snake;
    return index == kNoSnake ? nullptr : &m_snakes[index];
}

Snake& World::spawnSnake(int seat, std::span<const Pose> poses, std::optional<int> length) {
    COIL_ASSERT(!poses.empty() && (seat == kNoSeat || !snakeOf(seat)));
    const auto index =
        static_cast<SnakeIndex>(std::ranges::find(m_snakes, false, &Snake::alive) - m_snakes.begin());
    if (index == std::ssize(m_snakes))
        m_snakes.emplace_back();
    Snake& snake = m_snakes[index];
    snake = {.index = index, .seat = seat, .body = spawn(Kind::Body), .alive = true};
    set(snake.body, Field::Owner, seat + 1);
    if (seat != kNoSeat) {
        set(snake.body, Field::Team, m_setup.teams[seat]);
        m_seats[seat].snake = index;
        m_seats[seat].isScored = false;
    }
    const int room = (static_cast<int>(poses.size()) - 1) * nodesPerCell() + 1;
    const int laid = std::min(length.value_or(room), room);
    for (int node = room - laid; node < room; ++node) {
        const int next = cellsSpannedBy(node + 1) - 1; // The pose whose centre it is on, or leads up to.
        const int offset = (node - next * nodesPerCell()) * kUnitsPerCell / nodesPerCell();
        const Pose pose = poses[next];
        const Place place = *surface().shifted(surface().placeOf(pose), offset * stepX(pose.heading),
                                               offset * stepY(pose.heading));
        occupy(snake, pose, {place}, 0);
    }
    snake.growth = length.value_or(laid) - laid;
    for (const Pose pose : poses)
        if (const EntityId item = m_board.itemAt(pose.cell); item != kNoEntity)
            remove(item);
    set(snake.body, Field::Figure, m_body.figure);
    notifyRules(&Rule::onSnakeSpawned, snake);
    return snake;
}

void World::occupy(Snake& snake, Pose pose, const Node& node, Instant at) {
    COIL_ASSERT(snake.alive);
    snake.head = pose;
    const Trail::Serial serial = trailOf(snake).headSerial() + 1;
    // A cell holds one snake, so a ghost leaves another's to its owner.
    const auto isAnothers = [&] {
        return m_board.snakeAt(pose.cell) != kNoSnake && m_board.snakeAt(pose.cell) != snake.index;
    };
    if (m_body.occupancy == Occupancy::Cells && !(snake.isGhost && isAnothers())) {
        m_board.setSnake(pose.cell, snake.index);
        m_serials[pose.cell] = static_cast<std::uint32_t>(serial);
    }
    apply(change::Extend{snake.body, node, at});
    if (m_body.occupancy == Occupancy::Blocks)
        markBlock(snake, serial, true);
}

void World::trim(Snake& snake) {
    vacate(snake, trailOf(snake).tailSerial());
    apply(change::Trim{snake.body, 1});
}

void World::reverse(Snake& snake) {
    COIL_ASSERT(m_body.occupancy == Occupancy::Cells);
    const Trail old = trailOf(snake);
    for (auto serial = old.tailSerial(); serial <= old.headSerial(); ++serial)
        vacate(snake, serial);
    apply(change::Trim{snake.body, old.size()});
    for (auto serial = old.headSerial(); serial >= old.tailSerial(); --serial) {
        // A node is now reached from the one that it used to lead to.
        const Node& next = old.at(std::min(serial + 1, old.headSerial()));
        const Pose back{surface().cellAt(next.place), opposite(nearestHeading(next.place.angle))};
        const bool isFirst = serial == old.headSerial();
        const Pose pose{surface().cellAt(old.at(serial).place),
                        isFirst || next.warped ? back.heading : surface().step(back).heading};
        occupy(snake, pose, {.place = surface().placeOf(pose), .warped = !isFirst && next.warped}, 0);
    }
}

void World::vacate(const Snake& snake, Trail::Serial serial) {
    if (m_body.occupancy == Occupancy::Blocks)
        return markBlock(snake, serial, false);
    // A head may have entered the cell since: its own, or another at this very instant.
    if (const Cell cell = surface().cellAt(trailOf(snake).at(serial).place);
        m_board.snakeAt(cell) == snake.index && m_serials[cell] == static_cast<std::uint32_t>(serial))
        m_board.setSnake(cell, kNoSnake);
}

/// Of the ribbons that touch a cell, the Board shows the one that came last.
void World::markBlock(const Snake& snake, Trail::Serial serial, bool isThere) {
    for (const auto& [cell, centre] : Footprint(surface(), trailOf(snake).at(serial).place)) {
        if (cell == kNoCell)
            continue;
        if (isThere)
            m_blocks.add(cell, {serial, centre, snake.index});
        else
            m_blocks.remove(cell, {serial, centre, snake.index});
        const Block* newest = m_blocks.newest(cell);
        m_board.setSnake(cell, newest && m_board.terrain().isFloor(cell) ? newest->snake : kNoSnake);
        m_serials[cell] = newest ? static_cast<std::uint32_t>(newest->serial) : 0;
    }
}

void World::takeOffBoard(Snake& snake) {
    COIL_ASSERT(snake.alive);
    const Trail& trail = trailOf(snake);
    for (auto serial = trail.tailSerial(); serial <= trail.headSerial(); ++serial)
        vacate(snake, serial);
    snake.alive = false;
    snake.due = kNever;
    if (snake.seat != kNoSeat) {
        m_seats[snake.seat].snake = kNoSnake;
        set(m_seats[snake.seat].player, Field::LastLength, trail.size());
    }
}

void World::kill(Snake& snake, Death death) {
    COIL_ASSERT(!isProtected(snake.body));
    takeOffBoard(snake);
    set(snake.body, Field::State, BodyState::Dying);
    removeAfter(snake.body, kDyingTicks);
    const EntityId victim = snake.seat == kNoSeat ? snake.body : m_seats[snake.seat].player;
    set(victim, Field::Cause, death.cause);
    set(victim, Field::DealtBy, death.by + 1);
    cue(Cue::Died, snake.seat, lengthOf(snake), m_scene[snake.body].place);
    if (snake.seat != kNoSeat) {
        add(victim, Field::Deaths, 1);
        set(victim, Field::DiedAt, tick());
    }
}

void World::withdraw(Snake& snake) {
    if (snake.seat != kNoSeat)
        notifyRules(&Rule::onVacating, snake.seat);
    takeOffBoard(snake);
    remove(snake.body);
}

void World::beginRound() {
    for (Snake& snake : m_snakes)
        if (snake.alive)
            withdraw(snake);
    for (EntityId id = 0; id < std::ssize(m_scene.entities()); ++id)
        if (m_scene[id].kind == Kind::Item || m_scene[id].kind == Kind::Body)
            remove(id);
    m_frozen = false;
    set(kStage, Field::Reason, Reason::None);
    set(kStage, Field::RoundWinner, 0);
    add(kStage, Field::Round, 1);
    notifyRules(&Rule::onRound);
}

void World::endRound(int winner) {
    m_frozen = true;
    set(kStage, Field::Reason, Reason::Rounds);
    set(kStage, Field::RoundWinner, winner + 1);
    cue(Cue::RoundOver, winner);
}

void World::finish(Outcome outcome, Reason reason, int winner) {
    COIL_ASSERT(outcome != Outcome::Running && (winner == kNoSeat || hasSeat(winner)));
    if (this->outcome() != Outcome::Running)
        return;
    m_frozen = true;
    set(kStage, Field::State, outcome);
    set(kStage, Field::Owner, winner + 1);
    set(kStage, Field::Reason, reason);
    if (m_scene.stage()[Field::StoppedAt] == 0)
        set(kStage, Field::StoppedAt, tick());
    notifyRules(&Rule::onFinish);
}

} // namespace coil
