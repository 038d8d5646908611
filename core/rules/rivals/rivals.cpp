#include "core/rules/movement/movement.h"
#include "core/rules/movement/snakes.h"
#include "core/rules/rivals/rival_pilot.h"

namespace coil::rules {
namespace {

constexpr Setting kEvery{.name = "rival-every",
                         .unit = "meals",
                         .max = 1000,
                         .standard = 3,
                         .help = "A player brings in a rival by eating this many; 0 never does."};
constexpr Setting kKept{
    .name = "rivals", .max = 200, .help = "Rivals at the start. Whenever fewer live, another comes in."};
constexpr Setting kShare{.name = "rival-speed",
                         .unit = "%",
                         .min = 10,
                         .max = 100,
                         .standard = 75,
                         .help = "A rival's speed, as a share of the slowest player's."};
constexpr Setting kClearance{.name = "rival-clearance",
                             .unit = "cells",
                             .max = kMaxFlatSide,
                             .standard = 8,
                             .help = "A new rival is at least this far from every player's head."};
constexpr Setting kPoints{
    .name = "rival-points", .max = 1000, .standard = 3, .help = "Score when a rival crashes into a player."};
constexpr std::array kRivalSettings{&kEvery, &kKept, &kShare, &kClearance, &kPoints};

/// A new rival waits this long, so that it is seen before it moves.
constexpr Instant kArrival = kInstantsPerSecond / 2;
/// Rivals that arrive together set off in different ticks, which spreads their searches.
constexpr int kStaggerTicks = 16;

bool isRival(const Snake& snake) {
    return snake.alive && snake.seat == kNoSeat;
}

class Rivals : public Rule {
public:
    explicit Rivals(const RuleContext& context)
        : m_placer(context),
          m_every(context[kEvery]),
          m_kept(context[kKept]),
          m_share(context[kShare]),
          m_clearance(context[kClearance]),
          m_points(context[kPoints]),
          m_isTailSolid(context[kSolidTail]),
          m_playerSpeed(context[kSpeed]) {}

    void onRound(World& world) override {
        if (!m_searches)
            m_searches.emplace(world);
        m_meals = {};
        m_earned = 0;
        for (int count = 0; count < m_kept; ++count)
            addRival(world);
    }

    void onAte(World& /*world*/, Snake& snake, EntityId /*item*/) override {
        if (snake.seat != kNoSeat && m_every > 0 && ++m_meals[snake.seat] % m_every == 0)
            ++m_earned;
    }

    void onDied(World& world, Snake& snake, Snake* hit) override {
        if (snake.seat == kNoSeat && hit && hit->seat != kNoSeat) {
            world.add(world.seat(hit->seat).player, Field::Score, m_points);
            world.cue(Cue::RivalCrashed, hit->seat, m_points, world.scene()[snake.body].place);
        }
    }

    /// One that finds no place just now comes in as soon as there is one.
    void onTick(World& world) override {
        if (world.isFrozen())
            return;
        if ((m_earned > 0 || std::ranges::count_if(world.snakes(), isRival) < m_kept) && addRival(world))
            m_earned = std::max(m_earned - 1, 0);
        matchPlayerSpeed(world);
    }

private:
    bool addRival(World& world) {
        Snake* rival = m_placer.spawnSafely(
            world, kNoSeat, [this, &world](std::span<const Pose> body) { return isFair(world, body); });
        if (!rival)
            return false;
        while (std::ssize(m_pilots) <= rival->index)
            m_pilots.emplace_back(world, *m_searches, m_isTailSolid);
        m_pilots[rival->index].chooseGoal(world, rival->head.cell);
        rival->pilot = &m_pilots[rival->index];
        rival->speed = rivalSpeed();
        rival->due += kArrival + rival->index % kStaggerTicks * kInstantsPerTick;
        world.set(rival->body, Field::Figure, Figure::Rival);
        if (!world.isOpening())
            world.cue(Cue::RivalArrived, kNoSeat, 0, world.scene()[rival->body].place);
        return true;
    }

    /// Well clear of the players' heads, and with no part of a player straight ahead, even beyond a wall.
    bool isFair(const World& world, std::span<const Pose> body) const {
        const Surface& surface = world.surface();
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (const Snake* player = world.snakeOf(seat))
                for (const Pose pose : body)
                    if (stepsBetween(surface, pose.cell, player->head.cell) < m_clearance)
                        return false;
        Pose ahead = body.front();
        for (int left = std::max(surface.mapWidth(), surface.mapHeight()); left > 0; --left) {
            ahead = world.board().step(ahead);
            if (ahead.cell == kNoCell)
                break;
            if (const SnakeIndex index = world.board().snakeAt(ahead.cell);
                index != kNoSnake && world.snakes()[index].seat != kNoSeat)
                return false;
        }
        return true;
    }

    int rivalSpeed() const { return m_playerSpeed * m_share / 100; }

    /// Other rules may change the players' speeds.
    void matchPlayerSpeed(World& world) {
        int slowest = std::numeric_limits<int>::max();
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (const Snake* player = world.snakeOf(seat))
                m_playerSpeed = slowest = std::min(slowest, player->speed);
        for (Snake& snake : world.snakes())
            if (isRival(snake))
                snake.speed = rivalSpeed();
    }

    SnakePlacer m_placer;
    int m_every;
    int m_kept;
    int m_share;
    int m_clearance;
    int m_points;
    bool m_isTailSolid;
    int m_playerSpeed; ///< Of the slowest that lives, or that lived last.
    std::optional<RivalPilot::Searches> m_searches;
    std::deque<RivalPilot> m_pilots; ///< By SnakeIndex.
    std::array<int, kMaxSeats> m_meals{};
    int m_earned = 0; ///< Rivals that are due and have not come in yet.
};

void declareRivals(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    terms.allow(Goal::Score, valueOf(kPoints, settings) > 0);
    if (valueOf(kPoints, settings) > 0 && valueOf(kEvery, settings) + valueOf(kKept, settings) > 0)
        terms.ask(Phrase("Rules", "Make the rivals crash into you."));
}

} // namespace

extern const RuleSpec kRivals{
    .name = "rivals",
    .help = "The players' meals bring in rivals. Each takes a shortest route to the furthest item.",
    .settings = kRivalSettings,
    .make = makeRule<Rivals>,
    .needs = &kSnakes,
    .declare = declareRivals};

} // namespace coil::rules
