#include "core/rules/movement/snakes.h"

#include "core/level/trap_check.h"
#include "core/rules/movement/movement.h"

#include <algorithm>

namespace coil::rules {

const Setting kSolidTail{
    .name = "solid-tail", .type = SettingType::Flag, .help = "A cell that a tail is leaving still kills."};

namespace {

constexpr std::array kSnakeSettings{&kStartLength, &kSpeed, &kSolidTail};
constexpr BodySpec kGridBody{};

/// The moves of one instant pass through these phases together, so that seat order decides nothing:
/// aim, judge against the board as it was, advance, die, eat.
class Snakes : public Movement {
public:
    explicit Snakes(const RuleContext& context) : Movement(context), m_solidTail(context[kSolidTail]) {}

    void move(World& world, std::span<Snake* const> due) override {
        m_moves.clear();
        for (Snake* snake : due)
            aim(world, *snake);
        for (const Move& move : m_moves)
            judge(world, move);

        killMarked(world);
        std::erase_if(m_moves, [](const Move& move) { return !move.snake->alive; });
        for (const Move& move : m_moves)
            advance(world, move);
        tellDeaths(world);
        for (const Move& move : m_moves) {
            if (move.meal != kNoEntity) {
                tellMeal(world, *move.snake, move.meal);
                world.remove(move.meal);
            }
            if (move.snake->alive)
                schedule(world, *move.snake);
        }
    }

private:
    struct Move {
        Snake* snake;
        Pose target;
        EntityId meal = kNoEntity;
        int growth = 0; ///< What is still to come, with this meal's.
    };

    void aim(const World& world, Snake& snake) {
        ignoreForbiddenTurn(world, snake);
        Move& move = m_moves.emplace_back();
        move.snake = &snake;
        move.target = world.board().step({snake.head.cell, snake.course});
        if (move.target.cell != kNoCell)
            move.meal = world.board().itemAt(move.target.cell);
        move.growth = growthAfter(snake, move.meal == kNoEntity ? 0 : world.scene()[move.meal][Field::Value]);
    }

    void judge(World& world, const Move& move) {
        Snake& snake = *move.snake;
        const Cell target = move.target.cell;
        if (!world.board().terrain().isFloor(target))
            return markDead(
                snake, {causeOfHitting(world, world.surface().step({snake.head.cell, snake.course}).cell)});

        // Running into a body counts before meeting a head on it.
        if (const SnakeIndex index = world.board().snakeAt(target);
            index != kNoSnake && (index != snake.index || !world.allowsSelfCrossing())) {
            Snake& owner = world.snakes()[index];
            const auto ownersMove = std::ranges::find(m_moves, &owner, &Move::snake);
            const bool ownerMoves = ownersMove != m_moves.end();
            const Cell ownersNext =
                ownerMoves ? ownersMove->target.cell : world.board().step(owner.head).cell;
            const bool headOn =
                &owner != &snake && target == owner.head.cell && ownersNext == snake.head.cell;
            const bool tailLeaves = ownerMoves && ownersMove->growth == 0 && target == world.tailOf(owner);
            const Cause cause = headOn ? Cause::HeadOn : Cause::Snake;
            if (headOn)
                markDead(owner, {cause, snake.seat}, &snake);
            if (headOn || !tailLeaves || m_solidTail)
                return &owner == &snake ? markDead(snake, {Cause::Self})
                                        : markDead(snake, {cause, owner.seat}, &owner);
        }
        for (const Move& other : m_moves)
            if (other.snake != &snake && other.target.cell == target)
                return markDead(snake, {Cause::HeadOn, other.snake->seat}, other.snake);
    }

    static void advance(World& world, const Move& move) {
        Snake& snake = *move.snake;
        const bool warped = world.board().terrain().isWarp(move.target.cell) &&
                            world.surface().step({snake.head.cell, snake.course}).cell != move.target.cell;
        world.extend(snake, move.target,
                     {world.surface().placeOf(move.target), move.meal != kNoEntity, warped});
        if (move.growth == 0)
            world.trim(snake);
        snake.growth = std::max(move.growth - 1, 0);
        if (warped)
            world.cue(Cue::Warped, snake.seat, 0, world.scene()[snake.body].place);
    }

    bool m_solidTail;
    std::vector<Move> m_moves;
};

} // namespace

const RuleSpec kSnakes{.name = "snakes",
                       .help = "Snakes move cell by cell. Walls and bodies kill.",
                       .settings = kSnakeSettings,
                       .make = makeRule<Snakes>,
                       .body = &kGridBody,
                       .check = checkTraps};

} // namespace coil::rules
