#include "core/rules/blaze/serpents.h"
#include "core/rules/goals/endings.h"
#include "core/rules/measures.h"

namespace coil::rules {
namespace {

constexpr Setting kFlameCount{
    .name = "flames", .min = 1, .max = 99, .standard = 3, .help = "The flames that a serpent begins with."};
constexpr Setting kFreeze = seconds("freeze-time", 700, "How long ice on the head holds it still.", 0);
constexpr std::array kFlameSettings{&kFlameCount, &kFreeze};

class Flames : public Rule {
public:
    explicit Flames(const RuleContext& context)
        : m_count(context[kFlameCount]), m_freeze(ticksIn(context[kFreeze])) {}

    void onSnakeSpawned(World& world, Snake& serpent) override {
        if (serpent.seat != kNoSeat)
            world.set(world.seat(serpent.seat).player, Field::Lives, m_count);
    }

    void onStruck(World& world, Snake& serpent, Trail::Serial node) override {
        if (!isInSkull(world.trailOf(serpent), node))
            return;
        const EntityId player = world.seat(serpent.seat).player;
        const int left = world.scene()[player][Field::Lives] - 1;
        world.set(player, Field::Lives, left);
        world.set(player, Field::FrozenUntil, world.tick() + m_freeze);
        world.cue(Cue::Frozen, serpent.seat, left, world.scene()[serpent.body].place);
        if (left > 0)
            return;
        world.kill(serpent, {Cause::Ice});
        world.notifyRules(&Rule::onDied, serpent, nullptr);
    }

    /// Another rule's monsters may have killed it.
    void onDied(World& world, Snake& serpent, Snake* /*hit*/) override {
        if (serpent.seat != kNoSeat)
            world.set(world.seat(serpent.seat).player, Field::Lives, 0);
        if (!isAnyoneLeft(world))
            world.finish(Outcome::Lost, Reason::Died);
    }

private:
    int m_count;
    Tick m_freeze;
};

void declareFlames(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    terms.lives = valueOf(kFlameCount, settings);
    terms.demand(Challenge::Score);
}

} // namespace

extern const RuleSpec kFlames{
    .name = "flames",
    .help = "Ice on the head freezes a serpent and puts out one of its flames. The match is "
            "lost when the last person's serpent has none, or the last bot's if only bots "
            "play.",
    .settings = kFlameSettings,
    .make = makeRule<Flames>,
    .needs = &kSerpents,
    .declare = declareFlames};

} // namespace coil::rules
