#include "core/match/world.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/measures.h"
#include "core/surface/clearance.h"

#include <utility>

namespace coil::rules {
namespace {

constexpr Setting kTime = seconds("summoning-time", 2500, "How long it takes. 0 leaves it out.", 0);
constexpr std::array kSummoningSettings{&kTime};

constexpr int kWitchDistance = kUnitsPerCell * 9 / 2;

/// On the first clear side of the head, going round from its left.
Place placeOfWitch(const Terrain& terrain, Place head) {
    Place look = head;
    for (int eighth = -2; eighth < 6; ++eighth) {
        look.angle = static_cast<Angle>(head.angle + eighth * kQuarterTurn / 2);
        if (const std::optional<Place> place = stepAhead(terrain, look, kUnitsPerCell, kWitchDistance))
            return facing(terrain.surface(), *place, head);
    }
    return head;
}

class Summoning : public Rule {
public:
    explicit Summoning(const RuleContext& context) : m_ticks(ticksIn(context[kTime])) {}

    void onOpen(World& world) override {
        world.set(kStage, Field::NoCountdown, m_ticks > 0);
        world.set(kStage, Field::StoppedAt, m_ticks > 0 ? 1 : 0);
    }

    void onSnakeSpawned(World& world, Snake& serpent) override {
        if (!world.isOpening() || m_ticks == 0)
            return;
        serpent.waiting = true;
        if (m_witch == kNoEntity) {
            const Place place = placeOfWitch(world.board().terrain(), world.scene()[serpent.body].place);
            m_witch = world.spawn(Entity{.kind = Kind::Prop, .place = place}
                                      .with(Field::Figure, Figure::Witch)
                                      .with(Field::Until, m_ticks));
        }
    }

    /// A button that ends the opening does nothing else.
    void move(World& world, std::span<Snake* const> due) override {
        const auto isImpatient = [](const Snake* serpent) {
            return serpent->seat != kNoSeat && (!serpent->waiting || serpent->asked.buttons != 0);
        };
        if (m_witch == kNoEntity || std::ranges::none_of(due, isImpatient))
            return;
        for (Snake* serpent : due)
            serpent->asked.buttons = 0;
        release(world);
    }

    void onTick(World& world) override {
        if (m_witch != kNoEntity && world.tick() >= m_ticks)
            release(world);
    }

private:
    void release(World& world) {
        world.set(std::exchange(m_witch, kNoEntity), Field::Until, world.tick());
        world.set(kStage, Field::Since, world.tick());
        world.set(kStage, Field::StoppedAt, 0);
        for (Snake& serpent : world.snakes()) {
            serpent.waiting = false;
            if (serpent.alive)
                world.cue(Cue::Summoned, serpent.seat, 0, world.scene()[serpent.body].place);
        }
    }

    Tick m_ticks;
    EntityId m_witch = kNoEntity; ///< While she is at work. Afterwards she stays to watch.
};

} // namespace

extern const RuleSpec kSummoning{.name = "summoning",
                                 .help =
                                     "In place of a countdown, a witch summons the serpents. Steering or a "
                                     "button cuts that short, and the clock starts after it.",
                                 .settings = kSummoningSettings,
                                 .make = makeRule<Summoning>,
                                 .needs = &kSerpents};

} // namespace coil::rules
