#include "core/rules/measures.h"
#include "core/rules/trails/laid_trails.h"
#include "core/rules/trails/trails.h"

namespace coil::rules {
namespace {

constexpr Setting kPickUpCount{
    .name = "pick-ups", .max = 100, .standard = 3, .help = "The most pick-ups that lie about at a time."};
constexpr Setting kPickUpInterval =
    seconds("pick-up-interval", 3 * kMilli, "From one new pick-up to the next.");
constexpr Setting kEffectTime = seconds("pick-up-time", 5 * kMilli, "How long a pick-up acts.");
constexpr std::array kPickUpSettings{&kPickUpCount, &kPickUpInterval, &kEffectTime};

constexpr Tick kPickUpLifetime = 15 * kTicksPerSecond;
constexpr std::array kPickUpFigures{Figure::FastSelf,   Figure::SlowSelf,     Figure::ThinSelf,
                                    Figure::SquareSelf, Figure::FastOthers,   Figure::SlowOthers,
                                    Figure::FatOthers,  Figure::SquareOthers, Figure::Wipe};

class PickUps : public Rule {
public:
    explicit PickUps(const RuleContext& context)
        : m_count(context[kPickUpCount]),
          m_interval(ticksIn(context[kPickUpInterval])),
          m_time(ticksIn(context[kEffectTime])),
          m_random(context.random) {}

    void onAte(World& world, Snake& taker, EntityId item) override {
        const Figure figure = world.scene()[item].figure();
        if (std::ranges::count(kPickUpFigures, figure) == 0)
            return;
        if (figure == Figure::Wipe) {
            world.cue(Cue::PowerGained, taker.seat, static_cast<int>(figure), world.scene()[item].place);
            return world.part<LaidTrails>().wipe(world);
        }
        const bool isForOthers = figure >= Figure::FastOthers;
        for (const Snake& snake : world.snakes()) {
            if (!snake.alive || !(isForOthers ? !world.areAllies(snake.seat, taker.seat) : &snake == &taker))
                continue;
            world.set(snake.body, Field::Power, figure);
            world.set(snake.body, Field::ActiveUntil, world.tick() + m_time);
            world.cue(Cue::PowerGained, snake.seat, static_cast<int>(figure),
                      world.scene()[snake.body].place);
        }
    }

    void onTick(World& world) override {
        if (world.isFrozen())
            return;
        for (const Snake& snake : world.snakes()) {
            if (snake.alive && world.scene()[snake.body][Field::ActiveUntil] == world.tick()) {
                world.set(snake.body, Field::Power, kNoPower);
                world.cue(Cue::PowerEnded, snake.seat, 0, world.scene()[snake.body].place);
            }
        }
        if (world.tick() % m_interval == 0)
            placeOne(world);
    }

private:
    void placeOne(World& world) {
        constexpr int kDraws = 8;
        int lying = 0;
        for (const Figure figure : kPickUpFigures)
            lying += world.itemCount(figure);
        for (int draw = 0; draw < kDraws && lying < m_count; ++draw)
            if (const Cell cell = world.board().drawFreeCell(m_random);
                cell != kNoCell && !world.part<LaidTrails>().hasDiscOn(cell))
                return world.removeAfter(world.placeItem(cell, m_random.pick(kPickUpFigures), 0),
                                         kPickUpLifetime);
    }

    int m_count;
    Tick m_interval;
    Tick m_time;
    Random m_random;
};

} // namespace

extern const RuleSpec kPickUps{
    .name = "pick-ups",
    .help = "Pick-ups make the taker fast, slow or thin, or its opponents fast, slow or fat. Others make "
            "either turn "
            "at right angles, or wipe every trail away. A head keeps only the latest effect.",
    .settings = kPickUpSettings,
    .make = makeRule<PickUps>,
    .needs = &kTrails};

} // namespace coil::rules
