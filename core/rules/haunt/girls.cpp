#include "core/rules/haunt/girls.h"

#include "core/base/refusal.h"
#include "core/bots/haunt/haunt_bot.h"
#include "core/level/reach.h"
#include "core/rules/measures.h"

namespace coil::rules {
namespace {

constexpr Setting kWalkingSpeed =
    cellsASecond("walking-speed", 6 * kMilli, "How fast a girl walks.", 60 * kMilli);
constexpr std::array kGirlSettings{&kWalkingSpeed};
constexpr BodySpec kGirlBody{.figure = Figure::Girl, .steering = Steering::Steps, .makeBot = makeHauntBot};

/// Girls pass through one another, so that none can block a doorway.
class Girls : public Rule {
public:
    explicit Girls(const RuleContext& context)
        : m_speed(context[kWalkingSpeed]), m_period(kInstantsPerSecond * kMilli / m_speed) {}

    void onOpen(World& world) override {
        if (world.setup().level.starts.empty())
            throw Refusal("the map has no start for the girl; draw one with ^ > v or <");
    }

    void onRound(World& world) override {
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (!world.snakeOf(seat))
                world.spawnSnake(seat, std::array{startOf(world.setup().level, seat)});
    }

    void onSnakeSpawned(World& world, Snake& girl) override {
        while (world.lengthOf(girl) > 1) // Another rule may have laid a whole snake.
            world.trim(girl);
        world.set(girl.body, Field::Period, m_period);
        girl.speed = m_speed;
        girl.due = world.now() + kInstantsPerTick;
    }

    void move(World& world, std::span<Snake* const> due) override {
        for (Snake* girl : due) {
            const bool slides =
                world.isOnIce(*girl) && world.board().terrain().isFloor(world.board().step(girl->head).cell);
            if (slides)
                girl->course = girl->head.heading;
            const Pose facing{girl->head.cell, girl->course};
            if (const Pose target = world.board().step(facing);
                (slides || girl->asked.action != Input::Action::None) &&
                world.board().terrain().isFloor(target.cell))
                walk(world, *girl, target);
            else
                stand(world, *girl, facing);
        }
    }

private:
    void walk(World& world, Snake& girl, Pose target) const {
        const bool warped = world.surface().step({girl.head.cell, girl.course}).cell != target.cell;
        world.extend(girl, target, {.place = world.surface().placeOf(target), .warped = warped});
        world.trim(girl);
        const Instant period = periodOn(world.board().terrain().tileAt(target.cell), m_period);
        world.set(girl.body, Field::Period, period);
        girl.due = world.now() + period;
        if (warped)
            world.cue(Cue::Warped, girl.seat, 0, world.scene()[girl.body].place);
        if (const EntityId item = world.board().itemAt(target.cell); item != kNoEntity) {
            world.notifyRules(&Rule::onAte, girl, item);
            world.remove(item);
        }
    }

    /// She turns to what is in her way, and is asked again in the next tick.
    static void stand(World& world, Snake& girl, Pose facing) {
        if (facing != girl.head) {
            world.extend(girl, facing, {world.surface().placeOf(facing)});
            world.trim(girl);
        }
        girl.due = world.now() + kInstantsPerTick;
        --world.seat(girl.seat).moves; // The match counts each asking as one.
    }

    int m_speed;
    Instant m_period;
};

void addStart(Level& level, Random& random) {
    if (!level.starts.empty())
        return;
    const Terrain terrain(level.surface, level.tiles, level.warps);
    std::vector<Pose> starts;
    for (const Cell cell : reachableFloor(terrain, {}))
        for (const Heading heading : kHeadings)
            if (level.tiles[cell] == Tile::Floor && !terrain.isWarp(cell) &&
                terrain.isFloor(terrain.step({cell, heading}).cell))
                starts.push_back({cell, heading});
    if (starts.empty())
        throw Refusal("the map has no floor for the girl to walk on");
    level.starts.push_back(random.pick(starts));
    std::erase(level.food, level.starts.front().cell); // a file cannot hold both on one cell
}

} // namespace

Pose startOf(const Level& level, int seat) {
    return level.starts[seat < std::ssize(level.starts) ? seat : 0];
}

const RuleSpec kGirls{.name = "girls",
                      .help = "Each seat is a girl, who walks cell by cell and stops when no key is held.",
                      .settings = kGirlSettings,
                      .make = makeRule<Girls>,
                      .body = &kGirlBody,
                      .addMissingThings = addStart};

} // namespace coil::rules
