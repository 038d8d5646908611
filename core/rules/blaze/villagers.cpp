#include "core/level/thing_spec.h"
#include "core/loops/enclosure.h"
#include "core/loops/node_index.h"
#include "core/rules/blaze/abilities.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/blaze/villager_list.h"
#include "core/rules/measures.h"
#include "core/scene/building.h"
#include "core/surface/clearance.h"

namespace coil::rules {
namespace {

constexpr Setting kLimit{
    .name = "villagers", .max = 2000, .standard = 16, .help = "The most villagers that are out at a time."};
constexpr Setting kVillagerInterval =
    seconds("villager-interval", 9 * kMilli, "How often each standing building sends one out.");
constexpr Setting kRunningSpeed = cellsASecond(
    "villager-speed", 5 * kMilli, "How fast they run. They stroll at a third of it.", 30 * kMilli);
constexpr Setting kDistance = cells("villager-distance", 6 * kMilli, "They run from a head that is nearer.");
constexpr std::array kVillagerSettings{&kLimit, &kVillagerInterval, &kRunningSpeed, &kDistance};

constexpr int kVillagerRadius = kUnitsPerCell * 3 / 10;
constexpr int kLongestLeg = 4 * kUnitsPerCell;
/// Beyond this, a stroll leads homewards.
constexpr int kHomeRange = 7 * kUnitsPerCell;
/// Each villager looks round this often, and not all in the same tick.
constexpr Tick kGlanceTicks = ticksIn(100);
constexpr Tick kLongestRest = ticksIn(1200);

class Villagers : public Rule {
public:
    explicit Villagers(const RuleContext& context)
        : m_limit(context[kLimit]),
          m_interval(ticksIn(context[kVillagerInterval])),
          m_speed(unitsPerTick(context[kRunningSpeed])),
          m_distance(unitsIn(context[kDistance])),
          m_random(context.random) {}

    void onRound(World& world) override {
        m_homes = buildingsOf(world.scene());
        m_signCount =
            static_cast<int>(std::ranges::count(world.setup().level.things, kSignType, &Thing::type));
    }

    void move(World& world, std::span<Snake* const> due) override {
        for (const Snake* serpent : due) {
            const Place head = world.scene()[serpent->body].place;
            if (world.part<AbilityStates>().isActive(*serpent, Figure::Charge))
                world.part<VillagerList>().killWhere(serpent->seat, [&](Place place) {
                    return areWithin(world.surface(), head, place, kSkullReach);
                });
        }
    }

    void onLoop(World& world, Snake& serpent, const Enclosure& inside) override {
        world.part<VillagerList>().killWhere(serpent.seat,
                                             [&inside](Place place) { return inside.contains(place); });
    }

    void onTick(World& world) override {
        VillagerList& people = world.part<VillagerList>();
        if (const Entity& stage = world.scene().stage();
            std::ssize(m_homes) > stage[Field::Goal] - stage[Field::Progress])
            std::erase_if(m_homes, [&world](EntityId id) { return !isStanding(world.scene()[id]); });
        // At most one comes out in a tick.
        m_waited = std::min(m_waited + static_cast<int>(m_homes.size()), m_interval);
        if (m_waited == m_interval && !m_homes.empty() && std::ssize(people.villagers()) < m_limit)
            sendOut(world, people);
        for (const VillagerList::Villager& villager : people.villagers())
            guide(world, people, villager);
    }

private:
    Angle roughly(Angle angle, int spread) {
        return static_cast<Angle>(angle - spread + m_random.below(2 * spread));
    }

    void sendOut(World& world, VillagerList& people) {
        const Entity& building = world.scene()[m_random.pick(m_homes)];
        Place home = building.place;
        home.angle = angleOf(m_random.pick(kHeadings));
        const std::optional<Place> door = stepAhead(world.board().terrain(), home, kVillagerRadius,
                                                    (sideOf(building) + 1) * kUnitsPerCell / 2);
        if (door && !nearestSerpent(world, *door, m_distance)) {
            people.add(*door, home);
            m_waited = 0;
        }
    }

    void guide(World& world, VillagerList& people, const VillagerList::Villager& villager) {
        const Entity& entity = world.scene()[villager.id];
        const auto state = entity.as<VillagerState>(Field::State);
        const bool isDone = world.tick() >= entity[Field::Until];
        const bool glances = state == VillagerState::Strolling &&
                             (world.tick() + villager.id - m_signCount) % kGlanceTicks == 0;
        if (state == VillagerState::WindingUp || state == VillagerState::Watching || (!isDone && !glances))
            return;

        Place place = people.placeOf(villager.id);
        if (const Snake* threat = nearestSerpent(world, place, m_distance)) {
            flee(world, people, villager.id,
                 facing(world.surface(), place, world.scene()[threat->body].place));
        } else if (isDone && entity[Field::Speed] > 0) {
            people.send(villager.id, VillagerState::Strolling, place, 0, 1 + m_random.below(kLongestRest));
        } else if (isDone) {
            const bool isNearHome = areWithin(world.surface(), place, villager.home, kHomeRange);
            place.angle = roughly(facing(world.surface(), place, villager.home).angle,
                                  isNearHome ? 2 * kQuarterTurn : kQuarterTurn / 2);
            walk(people, villager.id, VillagerState::Strolling, place, freeRun(world, place));
        }
    }

    /// The place looks at the threat. The first long way out is taken, or else the best.
    void flee(World& world, VillagerList& people, EntityId villager, Place place) {
        const Angle away = roughly(place.angle + 2 * kQuarterTurn, kQuarterTurn / 4);
        Place best = place;
        int longest = 0;
        for (const int eighths : {0, 1, -1, 2, -2}) {
            place.angle = static_cast<Angle>(away + eighths * kQuarterTurn / 2);
            if (const int run = longest < kLongestLeg / 2 ? freeRun(world, place) : 0; run > longest) {
                longest = run;
                best = place;
            }
        }
        walk(people, villager, VillagerState::Fleeing, best, longest);
    }

    void walk(VillagerList& people, EntityId villager, VillagerState state, Place start, int distance) const {
        const int speed = state == VillagerState::Fleeing ? m_speed : m_speed / 3;
        if (distance < speed)
            people.send(villager, state, start, 0, 4 * kGlanceTicks);
        else
            people.send(villager, state, start, speed, distance / speed);
    }

    /// Nobody walks into a wall, or into the fire along a serpent.
    static int freeRun(World& world, Place start) {
        const int run = clearRun(world.board().terrain(), start, kVillagerRadius, kLongestLeg);
        for (int way = kUnitsPerCell; way < run + kUnitsPerCell; way += kUnitsPerCell) {
            const Place place = ahead(world.surface(), start, std::min(way, run)).value_or(start);
            bool burns = false;
            for (const Snake& serpent : world.snakes())
                if (serpent.alive)
                    world.part<NodeIndex>().forEachNear(serpent, place, kUnitsPerCell * 3 / 4,
                                                        [&burns](Trail::Serial /*node*/) { burns = true; });
            if (burns)
                return way - kUnitsPerCell;
        }
        return run;
    }

    int m_limit;
    Tick m_interval;
    int m_speed;
    int m_distance;
    Random m_random;
    int m_signCount = 0; ///< Signs take the first ids, and must not change when a villager looks round.
    std::vector<EntityId> m_homes;
    Tick m_waited = 0; ///< Summed over the standing buildings.
};

} // namespace

extern const RuleSpec kVillagers{
    .name = "villagers",
    .help = "Villagers come out of standing buildings, stroll near them, and run from a "
            "serpent's head. A loop or a charge kills them.",
    .settings = kVillagerSettings,
    .make = makeRule<Villagers>,
    .needs = &kSerpents};

} // namespace coil::rules
