#include "core/rules/blaze/ice.h"

#include "core/rules/blaze/flying_ice.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/blaze/villager_list.h"
#include "core/rules/measures.h"
#include "core/surface/clearance.h"

namespace coil::rules {
namespace {

constexpr Setting kRange =
    cells("throw-range", 13 * kMilli,
          "How near a head must be, both to wind up and to throw. Ice flies half as far "
          "again.");
constexpr Setting kIceInterval =
    seconds("throw-interval", 3 * kMilli, "The least time from one wind-up to the next, in the whole town.");
constexpr Setting kWindUp = seconds("wind-up", 750, "How long a villager shows its aim before it throws.");
constexpr Setting kIceSpeed = cellsASecond("ice-speed", 13 * kMilli, "How fast ice flies.", 600 * kMilli);
constexpr Setting kGrace =
    seconds("ice-grace", 2 * kMilli, "Ice is harmless for this long after a hit and its freeze.", 0);
constexpr std::array kIceSettings{&kRange, &kIceInterval, &kWindUp, &kIceSpeed, &kGrace};

/// Nobody throws at a place so near that there would be no time to answer.
constexpr int kShortestThrow = 3 * kUnitsPerCell;
constexpr Tick kSearchTicks = ticksIn(50);

class Ice : public Rule {
public:
    explicit Ice(const RuleContext& context)
        : m_range(unitsIn(context[kRange])),
          m_interval(ticksIn(context[kIceInterval])),
          m_windUp(ticksIn(context[kWindUp])),
          m_speed(unitsPerTick(context[kIceSpeed])),
          m_grace(ticksIn(context[kGrace])),
          m_random(context.random) {}

    void onTick(World& world) override {
        world.part<FlyingIce>().fly(m_grace);
        if (world.isFrozen())
            return;
        VillagerList& people = world.part<VillagerList>();
        for (const VillagerList::Villager& villager : people.villagers())
            if (const Entity& entity = world.scene()[villager.id];
                entity.as<VillagerState>(Field::State) == VillagerState::WindingUp &&
                world.tick() >= entity[Field::Until])
                release(world, villager.id);
        if (world.tick() >= m_nextWindUp && !people.villagers().empty())
            m_nextWindUp = world.tick() + (findThrower(world, people) ? m_interval : kSearchTicks);
    }

    void onFinish(World& world) override { world.part<FlyingIce>().shatterAll(); }

private:
    bool findThrower(World& world, VillagerList& people) {
        const std::span<const VillagerList::Villager> villagers = people.villagers();
        const int first = m_random.below(static_cast<int>(villagers.size()));
        for (std::size_t count = 0; count < villagers.size(); ++count) {
            const EntityId id = villagers[(first + count) % villagers.size()].id;
            const auto state = world.scene()[id].as<VillagerState>(Field::State);
            const Place place = people.placeOf(id);
            const Snake* target = nearestSerpent(world, place, m_range);
            if (!target || state == VillagerState::WindingUp || state == VillagerState::Watching)
                continue;
            if (const std::optional<Place> aim = aimAt(world, place, world.scene()[target->body])) {
                people.send(id, VillagerState::WindingUp, *aim, 0, m_windUp);
                world.cue(Cue::WoundUp, target->seat, 0, place);
                return true;
            }
        }
        return false;
    }

    /// At where the head will be if it goes straight on, or somewhat behind that. Empty without a clear
    /// throw.
    std::optional<Place> aimAt(const World& world, Place thrower, const Entity& body) {
        const Surface& surface = world.surface();
        const auto distanceTo = [&](Place place) { return lengthOf(wayBetween(surface, thrower, place)); };
        const std::optional<Place> atThrow = headAfter(surface, body, m_windUp, 2 * m_range);
        if (!atThrow || distanceTo(*atThrow) > m_range)
            return std::nullopt;
        const std::optional<Place> mark = headAfter(
            surface, body, m_windUp + distanceTo(*atThrow) / m_speed * (50 + m_random.below(70)) / 100,
            2 * m_range);
        if (!mark || distanceTo(*mark) < kShortestThrow)
            return std::nullopt;
        const Place aim = facing(surface, thrower, *mark);
        const int distance = distanceTo(*mark);
        return clearRun(world.board().terrain(), aim, kIceRadius, distance) == distance ? std::optional(aim)
                                                                                        : std::nullopt;
    }

    void release(World& world, EntityId villager) {
        const Place aim = world.scene()[villager].place;
        const Snake* target = nearestSerpent(world, aim, m_range);
        world.part<VillagerList>().send(villager, target ? VillagerState::Watching : VillagerState::Strolling,
                                        aim, 0, 0);
        if (!target)
            return;
        world.part<FlyingIce>().launch({.thrower = villager, .speed = m_speed, .range = m_range * 3 / 2},
                                       aim);
        world.cue(Cue::Thrown, target->seat, 0, aim);
    }

    int m_range;
    Tick m_interval;
    Tick m_windUp;
    int m_speed;
    Tick m_grace;
    Random m_random;
    Tick m_nextWindUp = 0;
};

} // namespace

const RuleSpec kIce{.name = "ice",
                    .help =
                        "A villager near a head winds up, showing its aim, and throws ice. That shatters on "
                        "walls, buildings and serpents. Parried ice flies back and kills its thrower.",
                    .settings = kIceSettings,
                    .make = makeRule<Ice>,
                    .needs = &kSerpents};

} // namespace coil::rules
