#include "core/rules/movement/movement.h"

#include "core/base/refusal.h"
#include "core/surface/clearance.h"

#include <algorithm>

namespace coil::rules {
namespace {

constexpr NamedValue kGrades[]{
    {"slow", 5 * kMilli}, {"normal", 8 * kMilli}, {"fast", 12 * kMilli}, {"frantic", 18 * kMilli}};

} // namespace

const Setting kSpeed{.name = "speed",
                     .type = SettingType::Decimal,
                     .unit = "cells a second",
                     .min = kMilli / 10,
                     .max = 2000 * kMilli,
                     .standard = 8 * kMilli,
                     .help = "A new snake's speed.",
                     .names = kGrades};

Movement::Movement(const RuleContext& context) : m_placer(context), m_speed(context[kSpeed]) {}

void Movement::onRound(World& world) {
    for (int seat = 0; seat < world.seatCount(); ++seat)
        if (!world.snakeOf(seat) && !spawn(world, m_placer, seat) && world.isOpening())
            throw Refusal("the level has no room for " + std::to_string(world.seatCount()) + " snakes");
}

void Movement::onSnakeSpawned(World& world, Snake& snake) {
    snake.speed = m_speed;
    schedule(world, snake);
}

void Movement::grow(Snake& snake, int nodes) {
    snake.growth = growthAfter(snake, nodes);
}

int Movement::growthAfter(const Snake& snake, int nodes) {
    return std::min(snake.growth + nodes, snake.growthLimit);
}

void Movement::feed(World& world, Snake& snake, EntityId item) {
    grow(snake, world.scene()[item][Field::Value]);
    tellMeal(world, snake, item);
}

void Movement::schedule(World& world, Snake& snake, int pace) {
    const Instant period =
        periodOn(world.board().terrain().tileAt(snake.head.cell),
                 kInstantsPerSecond * kMilli * 100 / (Instant{snake.speed} * pace * world.nodesPerCell()));
    snake.due = world.now() + period;
    // A field holds about 25 seconds, and the slowest rivals take longer.
    world.set(snake.body, Field::Period, std::min(period, Instant{INT32_MAX}));
}

void Movement::ignoreForbiddenTurn(const World& world, Snake& snake) {
    if (world.isOnIce(snake) || (snake.course == opposite(snake.head.heading) && !world.mayReverse(snake)))
        snake.course = snake.head.heading;
}

void Movement::extendFreely(World& world, Snake& snake, Place place) {
    const std::optional<Place> exit = exitOfWarp(world.board().terrain(), snake.head.cell, place);
    if (exit)
        world.cue(Cue::Warped, snake.seat, 0, *exit);
    place = exit.value_or(place);
    world.extend(snake, world.surface().poseAt(place), {.place = place, .warped = exit.has_value()});
}

Cause Movement::causeOfHitting(const World& world, Cell cell) {
    if (cell == kNoCell)
        return Cause::Edge;
    const Tile tile = world.scene().tiles()[cell];
    if (isOneWay(tile))
        return Cause::OneWay;
    return tile == Tile::Pit ? Cause::Pit : tile == Tile::ShutGate ? Cause::Gate : Cause::Wall;
}

void Movement::tellMeal(World& world, Snake& snake, EntityId item) {
    const Entity& meal = world.scene()[item];
    world.cue(Cue::Ate, snake.seat, meal[Field::Value], meal.place);
    world.notifyRules(&Rule::onAte, snake, item);
}

void Movement::eatWithin(World& world, Snake& snake, int reach) {
    const auto firstMeal = std::ssize(m_eaten);
    const auto bite = [&](Cell cell, Vector2 way) {
        if (cell == kNoCell || !way.isShorterThan(reach) || world.board().itemAt(cell) == kNoEntity ||
            std::count(m_eaten.begin() + firstMeal, m_eaten.end(), cell) > 0)
            return;
        m_eaten.push_back(cell);
        feed(world, snake, world.board().itemAt(cell));
    };
    forEachCellNear(world.surface(), world.scene()[snake.body].place, reach, bite);
}

void Movement::removeEaten(World& world) {
    for (const Cell cell : m_eaten)
        if (const EntityId item = world.board().itemAt(cell); item != kNoEntity)
            world.remove(item);
    m_eaten.clear();
}

void Movement::markDead(Snake& snake, Death death, Snake* hit) {
    if (snake.isGhost &&
        (death.cause == Cause::Self || death.cause == Cause::Snake || death.cause == Cause::HeadOn))
        return;
    if (std::ranges::find(m_victims, &snake, &Victim::snake) == m_victims.end())
        m_victims.push_back({&snake, death, hit});
}

void Movement::killMarked(World& world) {
    std::erase_if(m_victims,
                  [&world](const Victim& victim) { return world.isProtected(victim.snake->body); });
    for (const Victim& victim : m_victims)
        world.kill(*victim.snake, victim.death);
}

void Movement::tellDeaths(World& world) {
    for (const Victim& victim : m_victims)
        world.notifyRules(&Rule::onDied, *victim.snake, victim.hit);
    m_victims.clear();
}

} // namespace coil::rules
