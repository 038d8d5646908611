#include "core/rules/measures.h"
#include "core/rules/movement/movement.h"
#include "core/rules/movement/snakes.h"
#include "core/rules/twists/shared.h"
#include "core/search/distance.h"

namespace coil::rules {
namespace {

constexpr Setting powerTime(std::string_view name, int standard, std::string_view help) {
    return seconds(name, standard * kMilli, help, 0);
}

constexpr Setting kPowerInterval = seconds("power-interval", 5 * kMilli, "From one new power to the next.");
constexpr Setting kPowerLifetime = seconds("power-lifetime", 12 * kMilli, "How long a power lies.");
constexpr Setting kShieldTime = powerTime("shield-time", 20, "A shield turns its snake away from one crash.");
constexpr Setting kGhostTime = powerTime("ghost-time", 7, "A ghost passes through bodies and monsters.");
constexpr Setting kMagnetTime = powerTime("magnet-time", 10, "A magnet pulls in the food within 7 cells.");
constexpr Setting kSlowTime =
    powerTime("slow-time", 6, "Slow time leaves its snake 70% of its speed, and all others 45%.");
constexpr Setting kCutTime = powerTime("cut-time", 10, "With cut, running into a body cuts that off there.");
constexpr std::array kPowerSettings{&kPowerInterval, &kPowerLifetime, &kShieldTime, &kGhostTime,
                                    &kMagnetTime,    &kSlowTime,      &kCutTime};

// In cells. Food is pulled no faster than the snake moves, so it must be taken from some way off.
constexpr int kMagnetRange = 7;
constexpr int kMagnetGrasp = 3;
// In percent of a snake's speed.
constexpr int kSlowedHolder = 70;
constexpr int kSlowedOthers = 45;
/// A shield with no side to turn to makes a ghost for this long.
constexpr Tick kShieldGhostTicks = kTicksPerSecond;
/// A board gets one power at a time for this many cells.
constexpr int kFloorPerPower = 800;

/// A snake has one power at a time, which is the Power of its body.
class Powers : public Rule {
public:
    explicit Powers(const RuleContext& context)
        : m_interval(ticksIn(context[kPowerInterval])),
          m_lifetime(ticksIn(context[kPowerLifetime])),
          m_random(context.random) {
        for (const auto& [figure, time] : {std::pair{Figure::ShieldPower, &kShieldTime},
                                           {Figure::GhostPower, &kGhostTime},
                                           {Figure::MagnetPower, &kMagnetTime},
                                           {Figure::SlowPower, &kSlowTime},
                                           {Figure::CutPower, &kCutTime}})
            if (context[*time] > 0)
                m_kinds.push_back({figure, ticksIn(context[*time])});
    }

    void onRound(World& world) override {
        m_dueAt = world.tick() + 1;
        m_batch = countByFloor(world, kFloorPerPower, 1, 16);
    }

    void onAte(World& world, Snake& snake, EntityId item) override {
        const auto kind = std::ranges::find(m_kinds, world.scene()[item].figure(), &PowerKind::figure);
        if (kind == m_kinds.end() || snake.seat == kNoSeat)
            return;
        addPoints(world, snake, 1);
        give(world, snake, kind->figure, kind->duration);
        world.cue(Cue::PowerGained, snake.seat, static_cast<int>(kind->figure), world.scene()[item].place);
    }

    void move(World& world, std::span<Snake* const> due) override {
        m_moved.assign(due.begin(), due.end());
        for (Snake* snake : due) {
            const Figure power = powerOf(world, *snake);
            if (power == Figure::ShieldPower && isAboutToCrash(world, *snake))
                useShield(world, *snake);
            else if (power == Figure::CutPower && isAboutToCrash(world, *snake))
                cut(world, *snake);
        }
    }

    void afterMoves(World& world) override {
        const bool isTimeSlow = std::ranges::any_of(
            world.snakes(), [&](const Snake& snake) { return powerOf(world, snake) == Figure::SlowPower; });
        for (Snake* snake : m_moved) {
            if (powerOf(world, *snake) == Figure::MagnetPower)
                attract(world, *snake);
            if (isTimeSlow && snake->alive)
                slowDown(world, *snake);
        }
        m_moved.clear();
    }

    void onTick(World& world) override {
        if (world.isFrozen())
            return;
        for (Snake& snake : world.snakes()) {
            if (powerOf(world, snake) != kNoPower &&
                world.scene()[snake.body][Field::ActiveUntil] <= world.tick()) {
                give(world, snake, kNoPower, 0);
                world.cue(Cue::PowerEnded, snake.seat, 0, world.scene()[snake.body].place);
            }
        }
        if (world.tick() < m_dueAt || m_kinds.empty())
            return;
        m_dueAt = world.tick() + m_interval;
        for (int placed = 0; placed < m_batch && world.board().freeCells().size() > 0; ++placed) {
            const Cell cell = world.board().drawFreeCell(m_random);
            world.removeAfter(world.placeItem(cell, m_random.pick(m_kinds).figure, 1), m_lifetime);
        }
    }

private:
    struct PowerKind {
        Figure figure;
        Tick duration;
    };

    static Figure powerOf(const World& world, const Snake& snake) {
        return snake.alive ? world.scene()[snake.body].as<Figure>(Field::Power) : kNoPower;
    }

    static void give(World& world, Snake& snake, Figure power, Tick duration) {
        const bool wasGhost = std::exchange(snake.isGhost, power == Figure::GhostPower);
        if (wasGhost || snake.isGhost)
            world.set(snake.body, Field::SafeUntil, snake.isGhost ? world.tick() + duration : 0);
        world.set(snake.body, Field::Power, power);
        world.set(snake.body, Field::ActiveUntil, world.tick() + duration);
    }

    static void useShield(World& world, Snake& snake) {
        if (swerve(world, snake))
            give(world, snake, kNoPower, 0);
        else
            give(world, snake, Figure::GhostPower, kShieldGhostTicks);
        world.cue(Cue::Shielded, snake.seat, 0, world.scene()[snake.body].place);
    }

    /// A head cannot be cut off.
    static void cut(World& world, const Snake& snake) {
        const Cell target = targetOf(world, snake);
        if (target == kNoCell || world.board().snakeAt(target) == kNoSnake)
            return;
        Snake& owner = world.snakes()[world.board().snakeAt(target)];
        if (owner.head.cell == target)
            return;
        const int lost = world.movesToLeave(owner, target) - owner.growth;
        shorten(world, owner, lost);
        world.cue(Cue::Cut, snake.seat, lost, world.surface().placeOf({target}));
    }

    static void attract(World& world, Snake& snake) {
        const Surface& surface = world.surface();
        const Tick period = std::max<Tick>(world.scene()[snake.body][Field::Period] / kInstantsPerTick, 1);
        forEachLooseItem(world, [&](EntityId item) {
            const Cell cell = surface.cellAt(world.scene()[item].place);
            const int distance = stepsBetween(surface, cell, snake.head.cell);
            if (distance > kMagnetRange)
                return;
            if (distance <= kMagnetGrasp) {
                Movement::feed(world, snake, item);
                return world.remove(item);
            }
            for (const Heading heading : kHeadings)
                if (const Pose next = surface.step({cell, heading});
                    next.cell != kNoCell && world.board().freeCells().contains(next.cell) &&
                    stepsBetween(surface, next.cell, snake.head.cell) < distance)
                    return slideItem(world, item, next, period);
        });
    }

    static void slowDown(World& world, Snake& snake) {
        const int pace = powerOf(world, snake) == Figure::SlowPower ? kSlowedHolder : kSlowedOthers;
        const Instant period = world.scene()[snake.body][Field::Period];
        snake.due += period * 100 / pace - period;
        world.set(snake.body, Field::Period, std::min(period * 100 / pace, Instant{INT32_MAX}));
    }

    Tick m_interval;
    Tick m_lifetime;
    Random m_random;
    std::vector<PowerKind> m_kinds;
    std::vector<Snake*> m_moved; ///< At this instant.
    int m_batch = 1;
    Tick m_dueAt = 0;
};

void declarePowers(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "Badges give you a power for a while."));
}

} // namespace

extern const RuleSpec kPowers{
    .name = "powers",
    .help =
        "Power-ups with a badge appear on a timer. Each gives a cell, a point, and its power in place of any "
        "other. A power whose time is set to 0 never appears.",
    .settings = kPowerSettings,
    .make = makeRule<Powers>,
    .needs = &kSnakes,
    .declare = declarePowers,
    .runsFirst = true};

} // namespace coil::rules
