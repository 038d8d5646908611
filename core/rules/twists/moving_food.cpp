#include "core/rules/measures.h"
#include "core/rules/twists/shared.h"

namespace coil::rules {
namespace {

constexpr Setting kFoodSpeed = cellsASecond("food-speed", 2500, "How fast food wanders.", 20 * kMilli);
constexpr std::array kMovingFoodSettings{&kFoodSpeed};

/// Food turns of its own accord at one step in this many.
constexpr int kStepsPerWhim = 8;

class MovingFood : public Rule {
public:
    explicit MovingFood(const RuleContext& context)
        : m_interval(kTicksPerSecond * kMilli / context[kFoodSpeed]), m_random(context.random) {}

    void onTick(World& world) override {
        if (world.tick() % m_interval != 0 || world.isFrozen())
            return;
        std::optional<Place> bounce;
        forEachLooseItem(world, [&](EntityId item) {
            if (!step(world, item))
                bounce = world.scene()[item].place;
        });
        if (bounce)
            world.cue(Cue::Bounced, kNoSeat, 0, *bounce);
    }

private:
    /// False if something was in its way.
    bool step(World& world, EntityId item) {
        const Entity& food = world.scene()[item];
        Pose pose = world.surface().poseAt(food.place);
        if (food[Field::Speed] == 0 || m_random.below(kStepsPerWhim) == 0)
            pose.heading = m_random.pick(kHeadings);
        const int side = m_random.below(2) == 0 ? 1 : -1;
        for (const int turn : {0, side, -side, 2}) {
            const Pose next = world.surface().step({pose.cell, turned(pose.heading, turn)});
            if (next.cell != kNoCell && world.board().freeCells().contains(next.cell)) {
                slideItem(world, item, next, m_interval);
                return turn == 0;
            }
        }
        return true;
    }

    Tick m_interval;
    Random m_random;
};

void declareMovingFood(const Level& /*level*/, const SettingValues& /*settings*/, Terms& terms) {
    terms.ask(Phrase("Rules", "The food wanders, so head it off."));
}

} // namespace

extern const RuleSpec kMovingFood{.name = "moving-food",
                                  .help = "Food wanders from cell to cell, and turns at whatever is in its "
                                          "way. That of spawners and trails stays.",
                                  .settings = kMovingFoodSettings,
                                  .make = makeRule<MovingFood>,
                                  .declare = declareMovingFood};

} // namespace coil::rules
