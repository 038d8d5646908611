#include "core/rules/trails/trails.h"

#include "core/bots/trails/trail_bot.h"
#include "core/rules/measures.h"
#include "core/rules/movement/movement.h"
#include "core/rules/trails/laid_trails.h"
#include "core/surface/clearance.h"

namespace coil::rules {
namespace {

constexpr Setting kTurnRadius{.name = "turn-radius",
                              .type = SettingType::Decimal,
                              .unit = "cells",
                              .min = kMilli,
                              .max = 20 * kMilli,
                              .standard = 2500,
                              .help = "The radius of the tightest curve."};
constexpr Setting kGapInterval =
    seconds("gap-interval", 2500, "The mean time from one gap in a trail to the next. 0 leaves no gaps.", 0);
constexpr Setting kGapLength =
    cells("gap-length", 3 * kMilli, "How long a gap is. A fat trail has longer ones.");
constexpr std::array kTrailSettings{&kSpeed, &kTurnRadius, &kGapInterval, &kGapLength};
constexpr BodySpec kTrailBody{.figure = Figure::Trail,
                              .steering = Steering::Free,
                              .occupancy = Occupancy::None,
                              .nodesPerCell = kDiscsPerCell,
                              .gradedBots = {makeEasyTrailBot, makeNormalTrailBot, makeHardTrailBot},
                              .isLasting = true};

constexpr int kAnglePerRadian = 10'430;
constexpr int kPickUpReach = kUnitsPerCell * 13 / 10;
/// Cells round a start that should be free of walls. Other heads are twice as far away.
constexpr int kElbowRoom = 6;

int radiusWith(Figure power) {
    return power == Figure::ThinSelf ? kThinRadius : power == Figure::FatOthers ? kFatRadius : kTrailRadius;
}

/// In percent.
int paceWith(Figure power) {
    if (power == Figure::FastSelf || power == Figure::FastOthers)
        return 160;
    return power == Figure::SlowSelf || power == Figure::SlowOthers ? 60 : 100;
}

class Trails : public Movement {
public:
    explicit Trails(const RuleContext& context)
        : Movement(context),
          m_turn(kAnglePerRadian * kDiscSpacing / unitsIn(context[kTurnRadius])),
          m_gapInterval(ticksIn(context[kGapInterval])),
          m_gapNodes(unitsIn(context[kGapLength]) / kDiscSpacing),
          m_random(context.random) {}

    void onOpen(World& world) override { world.part<LaidTrails>().setTurn(m_turn); }

    void onRound(World& world) override {
        world.part<LaidTrails>().wipe(world);
        Movement::onRound(world);
    }

    void onSnakeSpawned(World& world, Snake& snake) override {
        Movement::onSnakeSpawned(world, snake);
        world.set(snake.body, Field::Value, kTrailRadius);
        if (world.lengthOf(snake) > 1 && world.setup().parade == 0)
            world.apply(change::Trim{snake.body, world.lengthOf(snake) - 1});
        m_heads.resize(world.snakes().size());
        m_heads[snake.index] = {.gapAt = nextGap(world)};
    }

    void move(World& world, std::span<Snake* const> due) override {
        for (Snake* snake : due) {
            if (!snake->waiting)
                advance(world, *snake);
            schedule(world, *snake, paceWith(world.scene()[snake->body].as<Figure>(Field::Power)));
        }
        for (Snake* snake : due)
            collide(world, *snake);
        killMarked(world);
        tellDeaths(world);
        for (Snake* snake : due)
            if (snake->alive)
                eatWithin(world, *snake, kPickUpReach);
        removeEaten(world);
    }

    void onVacating(World& world, int seat) override {
        if (const Snake* snake = world.snakeOf(seat))
            LaidTrails::endStretch(world, *snake);
    }

    /// Only the head fades. The length that is remembered is the whole way, in cells.
    void onDied(World& world, Snake& snake, Snake* /*hit*/) override {
        LaidTrails::endStretch(world, snake);
        if (snake.seat != kNoSeat)
            world.set(world.seat(snake.seat).player, Field::LastLength,
                      world.trailOf(snake).headSerial() / kDiscsPerCell);
    }

private:
    struct Head {
        Tick gapAt = 0;
        int gapLeft = 0;      ///< Moves.
        int straightFor = 0;  ///< Moves since it last turned.
        Input::Action held{}; ///< At the last move.
    };

    Snake* spawn(World& world, SnakePlacer& placer, int seat) override {
        return placer.spawnWithRoom(world, seat, kElbowRoom, [&world](Place place) {
            int room = kElbowRoom * kUnitsPerCell;
            for (const Snake& other : world.snakes())
                if (other.alive)
                    room = std::min(
                        room,
                        lengthOf(wayBetween(world.surface(), place, world.scene()[other.body].place)) / 2);
            for (int eighth = 0; eighth < 8; ++eighth, place.angle += kQuarterTurn / 2)
                room = clearRun(world.board().terrain(), place, kTrailRadius, room);
            return room / kUnitsPerCell;
        });
    }

    Tick nextGap(const World& world) {
        return m_gapInterval == 0 ? INT32_MAX
                                  : world.tick() + m_gapInterval / 2 + m_random.below(m_gapInterval);
    }

    /// With right angles, each press is one turn, and an aim turns at most every other cell.
    int turnOf(const Entity& body, const Snake& snake, const Head& head) const {
        const Input::Action action = snake.asked.action;
        const int side = (action == Input::Action::TurnRight) - (action == Input::Action::TurnLeft);
        const int toAim = action == Input::Action::Aim ? turnBetween(body.place.angle, snake.asked.angle) : 0;
        const int most = std::max(m_turn, snake.freeTurn);
        if (!turnsSquarely(body) || snake.freeTurn > 0)
            return std::clamp(toAim, -most, most) + side * most;
        if (std::abs(toAim) > kQuarterTurn / 2 && head.straightFor >= 2 * kDiscsPerCell)
            return toAim > 0 ? kQuarterTurn : -kQuarterTurn;
        return action == head.held ? 0 : side * kQuarterTurn;
    }

    void advance(World& world, Snake& snake) {
        Head& head = m_heads[snake.index];
        takeWidth(world, snake);
        const Entity& body = world.scene()[snake.body];
        const int turn = world.isOnIce(snake) ? 0 : turnOf(body, snake, head);
        head.held = snake.asked.action;
        head.straightFor = turn == 0 ? head.straightFor + 1 : 0;
        Place place = body.place;
        place.angle += turn;
        const std::optional<Place> next =
            stepAhead(world.board().terrain(), place, radiusAtWalls(body), kDiscSpacing);
        if (!next)
            return markDead(snake, {causeOfStopping(world, place)});

        if (world.tick() >= head.gapAt) {
            head.gapAt = nextGap(world);
            head.gapLeft = m_gapNodes * std::max(body[Field::Value], kTrailRadius) / kTrailRadius;
            LaidTrails::endStretch(world, snake);
        }
        const bool lays = head.gapLeft == 0 && !world.isProtected(snake.body);
        head.gapLeft = std::max(head.gapLeft - 1, 0);
        if (lays)
            world.part<LaidTrails>().lay(world, snake);
        extendFreely(world, snake, *next);
        if (!lays)
            world.trim(snake);
    }

    static void takeWidth(World& world, const Snake& snake) {
        const Entity& body = world.scene()[snake.body];
        if (const int radius = radiusWith(body.as<Figure>(Field::Power)); radius != body[Field::Value]) {
            LaidTrails::endStretch(world, snake);
            world.set(snake.body, Field::Value, radius);
        }
    }

    static Cause causeOfStopping(const World& world, Place place) {
        const std::optional<Place> end = ahead(world.surface(), place, kDiscSpacing);
        if (!end)
            return Cause::Edge;
        Cell hit = world.surface().cellAt(*end);
        forEachCellUnder(world.surface(), *end, kTrailRadius, [&](Cell cell) {
            if (!world.board().terrain().isFloor(cell))
                hit = cell;
        });
        return causeOfHitting(world, hit);
    }

    void collide(World& world, Snake& snake) {
        const Entity& body = world.scene()[snake.body];
        if (const LaidTrails::Disc* disc = world.part<LaidTrails>().touched(world, snake, body.place)) {
            if (disc->seat == snake.seat)
                markDead(snake, {Cause::Self});
            else
                markDead(snake, {Cause::Snake, disc->seat},
                         disc->seat == kNoSeat ? nullptr : world.snakeOf(disc->seat));
            return;
        }
        for (Snake& other : world.snakes()) {
            if (!other.alive || &other == &snake)
                continue;
            if (const Entity& met = world.scene()[other.body];
                areWithin(world.surface(), body.place, met.place, body[Field::Value] + met[Field::Value])) {
                markDead(snake, {Cause::HeadOn, other.seat}, &other);
                markDead(other, {Cause::HeadOn, snake.seat}, &snake);
            }
        }
    }

    int m_turn;
    Tick m_gapInterval;
    int m_gapNodes;
    Random m_random;
    std::vector<Head> m_heads; ///< By SnakeIndex.
};

void declareTrails(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "Keep off the walls and every trail."));
}

} // namespace

const RuleSpec kTrails{.name = "trails",
                       .help =
                           "Heads steer at any angle, and leave lasting trails with short gaps. Any trail "
                           "or wall kills.",
                       .settings = kTrailSettings,
                       .make = makeRule<Trails>,
                       .body = &kTrailBody,
                       .declare = declareTrails};

} // namespace coil::rules
