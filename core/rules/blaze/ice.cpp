#include "core/loops/node_index.h"
#include "core/rules/blaze/abilities.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/blaze/villager_list.h"
#include "core/rules/measures.h"
#include "core/surface/clearance.h"

#include <utility>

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

/// Ice is looked at each time that it has flown this far, so it passes through nothing at any speed.
constexpr int kIceRadius = kUnitsPerCell / 5;
constexpr int kHitReach = kIceRadius + kUnitsPerCell / 2;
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
        for (Shard& shard : m_shards)
            if (shard.id != kNoEntity) // A hit may end the match, and all ice with it.
                fly(world, shard);
        std::erase_if(m_shards, [](const Shard& shard) { return shard.id == kNoEntity; });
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

    void onFinish(World& world) override {
        for (Shard& shard : m_shards)
            if (shard.id != kNoEntity)
                shatter(world, shard, placeAt(world.surface(), world.scene()[shard.id], world.now()));
    }

private:
    struct Shard {
        EntityId id;
        EntityId thrower; ///< It stands and watches for as long as the ice flies, unless it is killed.
        Tick thrownAt;
        int range;
        int flown = 0;
        int parrier = kNoSeat;
    };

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
        const auto headAfter = [&](Instant ticks) {
            const Instant way = ticks * kInstantsPerTick * kVertebraSpacing / body[Field::Period];
            return ahead(surface, body.place, static_cast<int>(std::min<Instant>(way, 2 * m_range)));
        };
        const auto distanceTo = [&](Place place) { return lengthOf(wayBetween(surface, thrower, place)); };
        const std::optional<Place> atThrow = headAfter(m_windUp);
        if (!atThrow || distanceTo(*atThrow) > m_range)
            return std::nullopt;
        const std::optional<Place> mark =
            headAfter(m_windUp + distanceTo(*atThrow) / m_speed * (50 + m_random.below(70)) / 100);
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
        const EntityId id = world.spawn(Entity{.kind = Kind::Actor, .place = aim}
                                            .with(Field::Figure, Figure::Ice)
                                            .with(Field::Speed, m_speed));
        launch(world, m_shards.emplace_back(Shard{id, villager, world.tick(), m_range * 3 / 2}));
        world.cue(Cue::Thrown, target->seat, 0, aim);
    }

    void launch(World& world, const Shard& shard) const {
        world.set(shard.id, Field::Since, world.tick());
        world.set(shard.id, Field::Until, world.tick() + shard.range / m_speed + 1);
    }

    void fly(World& world, Shard& shard) const {
        const Place start = world.scene()[shard.id].place;
        Place place = start;
        for (const int end = std::min(shard.flown + m_speed, shard.range); shard.flown < end;) {
            const int flown = std::min(shard.flown + kIceRadius, end);
            // Ice that is parried goes back the way that it came, which was clear.
            const std::optional<Place> next =
                shard.parrier == kNoSeat ? stepAhead(world.board().terrain(), start, kIceRadius, flown)
                                         : ahead(world.surface(), start, flown);
            if (!next)
                return shatter(world, shard, ahead(world.surface(), start, shard.flown).value_or(start));
            place = *next;
            shard.flown = flown;
            if (shard.parrier == kNoSeat && meetSerpent(world, shard, place))
                return;
        }
        if (shard.flown == shard.range)
            shatter(world, shard, place);
    }

    bool meetSerpent(World& world, Shard& shard, Place place) const {
        for (int seat = 0; seat < world.seatCount(); ++seat) {
            Snake* serpent = world.snakeOf(seat);
            const std::optional<Trail::Serial> node =
                serpent ? nodeHit(world, *serpent, place) : std::nullopt;
            if (!node)
                continue;
            if (world.part<AbilityStates>().isActive(*serpent, Figure::Parry)) {
                sendBack(world, shard, place, seat);
            } else {
                shatter(world, shard, place);
                strike(world, *serpent, *node);
            }
            return true;
        }
        return false;
    }

    /// The nearest of those that it touches.
    static std::optional<Trail::Serial> nodeHit(World& world, const Snake& serpent, Place place) {
        const auto rank = [&](Trail::Serial node) {
            return std::pair(
                wayBetween(world.surface(), place, world.trailOf(serpent).at(node).place).squared(), node);
        };
        std::optional<Trail::Serial> hit;
        world.part<NodeIndex>().forEachNear(serpent, place, kHitReach, [&](Trail::Serial node) {
            hit = std::ranges::min(hit.value_or(node), node, {}, rank);
        });
        return hit;
    }

    void strike(World& world, Snake& serpent, Trail::Serial node) const {
        const EntityId player = world.seat(serpent.seat).player;
        const bool isRammed = world.part<AbilityStates>().isActive(serpent, Figure::Charge) &&
                              isInSkull(world.trailOf(serpent), node);
        if (isRammed || world.isProtected(serpent.body) ||
            world.tick() < world.scene()[player][Field::SafeUntil])
            return;
        world.notifyRules(&Rule::onStruck, serpent, node);
        world.set(player, Field::SafeUntil,
                  std::max(world.tick(), world.scene()[player][Field::FrozenUntil]) + m_grace);
    }

    void sendBack(World& world, Shard& shard, Place place, int seat) const {
        place.angle += 2 * kQuarterTurn;
        shard.range = std::exchange(shard.flown, 0);
        shard.parrier = seat;
        world.apply(change::Move{shard.id, place});
        world.set(shard.id, Field::State, 1);
        launch(world, shard);
        world.cue(Cue::Parried, seat, 0, place);
    }

    static void shatter(World& world, Shard& shard, Place place) {
        world.cue(Cue::Shattered, kNoSeat, 0, place);
        world.remove(std::exchange(shard.id, kNoEntity));
        // The id of a thrower who was killed may have passed to something else.
        const Entity& thrower = world.scene()[shard.thrower];
        if (thrower.figure() != Figure::Villager ||
            thrower.as<VillagerState>(Field::State) != VillagerState::Watching ||
            thrower[Field::Since] != shard.thrownAt)
            return;
        if (shard.parrier == kNoSeat)
            world.part<VillagerList>().send(shard.thrower, VillagerState::Strolling, thrower.place, 0, 0);
        else
            world.part<VillagerList>().kill(shard.thrower, shard.parrier);
    }

    int m_range;
    Tick m_interval;
    Tick m_windUp;
    int m_speed;
    Tick m_grace;
    Random m_random;
    std::vector<Shard> m_shards;
    Tick m_nextWindUp = 0;
};

} // namespace

extern const RuleSpec kIce{
    .name = "ice",
    .help = "A villager near a head winds up, showing its aim, and throws ice. That shatters on "
            "walls, buildings and serpents. Parried ice flies back and kills its thrower.",
    .settings = kIceSettings,
    .make = makeRule<Ice>,
    .needs = &kSerpents};

} // namespace coil::rules
