#include "core/rules/movement/gliders.h"

#include "core/level/trap_check.h"
#include "core/rules/measures.h"
#include "core/rules/movement/movement.h"

#include <algorithm>

namespace coil::rules {
namespace {

/// At a corner the head overlaps this many blocks behind it.
constexpr int kLeastNeck = 2 * (kBlocksPerCell - 1);

constexpr Setting kNeck{.name = "neck",
                        .unit = "blocks",
                        .min = kLeastNeck,
                        .max = 1000,
                        .standard = 10,
                        .help = "The blocks right behind the head, which never harm it."};
constexpr Setting kMealGrace =
    seconds("meal-grace", 200, "A snake's own body is harmless for this long after it eats.", 0, 2 * kMilli);
constexpr Setting kGraze{.name = "graze",
                         .unit = "fifths of a cell",
                         .max = kBlocksPerCell / 2,
                         .standard = 1,
                         .help = "How far a head may overlap a wall or a body and live."};
constexpr std::array kGliderSettings{&kStartLength, &kSpeed, &kNeck, &kMealGrace, &kGraze};
constexpr BodySpec kRibbonBody{
    .figure = Figure::Ribbon, .occupancy = Occupancy::Blocks, .nodesPerCell = kBlocksPerCell};

/// The moves of one instant pass through these phases together, so that seat order decides nothing:
/// aim and judge against walls, advance, judge against the bodies as they then lie, die, eat.
class Gliders : public Movement {
public:
    explicit Gliders(const RuleContext& context)
        : Movement(context),
          m_neck(context[kNeck]),
          m_mealGrace(context[kMealGrace] * kInstantsPerSecond / kMilli),
          m_graze(context[kGraze]) {}

    void onOpen(World& world) override { world.set(kStage, Field::NoCountdown, 1); }

    void onSnakeSpawned(World& world, Snake& snake) override {
        Movement::onSnakeSpawned(world, snake);
        snake.waiting = isPersons(world, snake);
        m_mealStates.resize(world.snakes().size());
        m_mealStates[snake.index] = {};
    }

    void move(World& world, std::span<Snake* const> due) override {
        m_moves.clear();
        for (Snake* snake : due) {
            snake->waiting &= isPersons(world, *snake);
            if (!snake->waiting)
                aim(world, *snake);
        }
        for (const Move& move : m_moves)
            advance(world, move);
        for (const Move& move : m_moves)
            judge(world, move);
        for (const Move& move : m_moves)
            strike(world, move);

        killMarked(world);
        tellDeaths(world);
        std::erase_if(m_moves, [](const Move& move) { return !move.snake->alive; });
        eat(world);
        for (Snake* snake : due)
            if (snake->alive)
                schedule(world, *snake);
    }

private:
    struct Move {
        Snake* snake;
        Node node;
        Footprint footprint;
    };
    struct MealState {
        Instant safeUntil = -1;
        int bulge = 0; ///< Blocks still to be marked as fed, so that a meal fills one cell of the body.
    };

    static bool isPersons(const World& world, const Snake& snake) {
        return snake.seat != kNoSeat && world.controlOf(snake.seat) == Control::Person;
    }

    static void turn(const World& world, Snake& snake) {
        ignoreForbiddenTurn(world, snake);
        const int turns = turnsBetween(snake.head.heading, snake.course);
        if (snake.isBarredFrom(turns)) {
            snake.course = snake.head.heading;
        } else if (turns != 0) {
            snake.lastTurn = turns;
            snake.barredFor = kBlocksPerCell;
        }
        snake.barredFor = world.lengthOf(snake) + snake.growth == 1 ? 0 : std::max(snake.barredFor - 1, 0);
    }

    /// A head that draws level with the centre of a warp's cell comes out on the centre of the other end.
    static Node throughWarp(const World& world, Place place) {
        const Pose pose = world.surface().poseAt(place);
        const Cell landing = world.board().terrain().landingOf(pose.cell);
        if (landing == pose.cell || offsetOf(place).along(pose.heading) != 0)
            return {place};
        return {.place = world.surface().placeOf({landing, pose.heading}), .warped = true};
    }

    /// Only the lane of the head's centre counts.
    bool runsAgainstArrow(const World& world, Place head) const {
        if (!world.board().terrain().sorts().hasOneWays())
            return false;
        const Pose pose = world.surface().poseAt(head);
        const int ahead = offsetOf(head).along(pose.heading);
        return ahead > std::min(m_graze, kBlocksPerCell / 2 - 1) &&
               world.board().step(pose).cell == kNoCell && world.surface().step(pose).cell != kNoCell;
    }

    void aim(const World& world, Snake& snake) {
        turn(world, snake);
        Place head = world.scene()[snake.body].place;
        head.angle = angleOf(snake.course);
        const std::optional<Place> next = stepped(world.surface(), head, 1);
        if (!next)
            return markDead(snake, {Cause::Edge});

        if (runsAgainstArrow(world, *next))
            return markDead(snake, {Cause::OneWay});
        const Node node = throughWarp(world, *next);
        Move move{&snake, node, {world.surface(), node.place}};
        for (const Patch& patch : move.footprint) {
            if (!world.board().terrain().isFloor(patch.cell) && overlapOf(patch.centre, {}) > m_graze)
                return markDead(snake, {causeOfHitting(world, patch.cell)});
            if (itemUnder(world, patch) != kNoEntity)
                m_mealStates[snake.index].bulge = kBlocksPerCell;
        }
        m_moves.push_back(move);
    }

    void advance(World& world, const Move& move) {
        Snake& snake = *move.snake;
        int& bulge = m_mealStates[snake.index].bulge;
        world.extend(snake, world.surface().poseAt(move.node.place),
                     {move.node.place, bulge > 0, move.node.warped});
        bulge = std::max(bulge - 1, 0);
        if (snake.growth == 0)
            world.trim(snake);
        snake.growth = std::max(snake.growth - 1, 0);
        if (move.node.warped)
            world.cue(Cue::Warped, snake.seat, 0, move.node.place);
    }

    /// Calls `visit(Snake& owner, int blocksBehindItsHead)` for each block that the head more than grazes.
    template <class Visit>
    void forEachBlockHit(World& world, const Move& move, Visit visit) const {
        for (const Patch& patch : move.footprint) {
            if (patch.cell == kNoCell)
                continue;
            world.blocks().forEach(patch.cell, [&](const Block& block) {
                Snake& owner = world.snakes()[block.snake];
                if (overlapOf(patch.centre, block.centre) > m_graze)
                    visit(owner, static_cast<int>(world.trailOf(owner).headSerial() - block.serial));
            });
        }
    }

    /// A head that hits several other snakes at once is counted as hitting none of them.
    void judge(World& world, const Move& move) {
        Snake& snake = *move.snake;
        const bool isSafeFromItself =
            world.allowsSelfCrossing() || world.now() <= m_mealStates[snake.index].safeUntil;
        bool bitesItself = false;
        bool hitsSeveral = false;
        Cause cause = Cause::Snake;
        Snake* hit = nullptr;
        forEachBlockHit(world, move, [&](Snake& owner, int behindHead) {
            if (&owner == &snake) {
                bitesItself |= behindHead > m_neck && !isSafeFromItself;
                return;
            }
            hitsSeveral |= hit && hit != &owner;
            hit = &owner;
            if (behindHead == 0)
                cause = Cause::HeadOn;
        });
        if (hitsSeveral)
            markDead(snake, {cause});
        else if (hit)
            markDead(snake, {cause, hit->seat}, hit);
        else if (bitesItself)
            markDead(snake, {Cause::Self});
    }

    /// Heads that meet both die, though only one was moving.
    void strike(World& world, const Move& move) {
        forEachBlockHit(world, move, [&](Snake& owner, int behindHead) {
            if (&owner != move.snake && behindHead == 0)
                markDead(owner, {Cause::HeadOn, move.snake->seat});
        });
    }

    static EntityId itemUnder(const World& world, const Patch& patch) {
        return patch.cell == kNoCell ? kNoEntity : world.board().itemAt(patch.cell);
    }

    /// The slightest touch is enough. Heads that touch one item at the same instant all get its worth.
    void eat(World& world) {
        for (const Move& move : m_moves) {
            for (const Patch& patch : move.footprint) {
                if (const EntityId item = itemUnder(world, patch); item != kNoEntity) {
                    m_mealStates[move.snake->index].safeUntil = world.now() + m_mealGrace;
                    feed(world, *move.snake, item);
                }
            }
        }
        for (const Move& move : m_moves)
            for (const Patch& patch : move.footprint)
                if (const EntityId item = itemUnder(world, patch); item != kNoEntity)
                    world.remove(item);
    }

    int m_neck;
    Instant m_mealGrace;
    int m_graze;
    std::vector<Move> m_moves;
    std::vector<MealState> m_mealStates; ///< By SnakeIndex.
};

} // namespace

const RuleSpec kGliders{.name = "gliders",
                        .help =
                            "Snakes are chains of blocks, one cell wide and a fifth of a cell apart, and may "
                            "turn at any block. Lengths and growth count blocks. A person's snake waits for "
                            "their first key, and a U-turn waits until it clears the body. Walls and bodies "
                            "kill.",
                        .settings = kGliderSettings,
                        .make = makeRule<Gliders>,
                        .body = &kRibbonBody,
                        .check = checkTraps};

} // namespace coil::rules
