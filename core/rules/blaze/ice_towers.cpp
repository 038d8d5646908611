#include "core/level/thing_spec.h"
#include "core/rules/blaze/flying_ice.h"
#include "core/rules/blaze/ice.h"
#include "core/rules/blaze/villager_list.h"
#include "core/rules/measures.h"
#include "core/scene/building.h"
#include "core/surface/clearance.h"

#include <utility>

namespace coil::rules {
namespace {

constexpr Setting kTowerRange =
    cells("tower-range", 14 * kMilli,
          "How near a head must be for a tower or keep to fire. Their ice flies as far from the wall.");
constexpr Setting kTowerInterval = seconds("tower-interval", 4000, "From one volley of each to its next.");
constexpr Setting kTowerWindUp = seconds("tower-wind-up", 1000, "How long their ice forms before it flies.");
constexpr Setting kTowerIceSpeed =
    cellsASecond("tower-ice-speed", 10 * kMilli, "How fast it flies.", 600 * kMilli);
constexpr Setting kTowerSilence =
    seconds("tower-silence", 7000, "How long parried ice stops the tower or keep that it came from.", 0);
constexpr std::array kTowerSettings{&kTowerRange, &kTowerInterval, &kTowerWindUp, &kTowerIceSpeed,
                                    &kTowerSilence};

constexpr Setting kKeepLoops{
    .name = "loops", .min = 1, .max = 9, .standard = 3, .help = "How many loops bring it down."};
constexpr std::array kKeepSettings{&kKeepLoops};

constexpr int kTowerSide = 3;
constexpr int kKeepSide = 7;
constexpr int kTowerShards = 3;
constexpr int kRingShards = 16;
/// Between the shards of a fan or a ring.
constexpr int kShardAngle = 4 * kQuarterTurn / kRingShards;
/// Each looks for a target this often.
constexpr Tick kLookoutTicks = ticksIn(100);

Entity stoneworkOf(const Level& level, const Thing& thing, Figure figure, int side) {
    return Entity{.kind = Kind::Prop, .place = level.surface.placeOf({thing.cell})}
        .with(Field::Figure, figure)
        .with(Field::Value, side);
}
Entity towerOf(const Level& level, const Thing& thing) {
    return stoneworkOf(level, thing, Figure::IceTower, kTowerSide);
}
Entity keepOf(const Level& level, const Thing& thing) {
    return stoneworkOf(level, thing, Figure::Keep, kKeepSide).with(Field::Lives, thing[kKeepLoops]);
}

constexpr ThingSpec kIceTower{.type = "ice-tower",
                              .help = "A stone building of 3 cells a side, which fires a fan of ice.",
                              .limit = 200,
                              .makeEntity = towerOf};
constexpr ThingSpec kKeep{.type = "keep",
                          .help = "A stone building of 7 cells a side. It answers each loop with a ring of "
                                  "ice, and then fires wider fans.",
                          .settings = kKeepSettings,
                          .limit = 16,
                          .makeEntity = keepOf};
constexpr std::array kTowerThings{&kIceTower, &kKeep};

/// The rule `buildings` raises towers and keeps, and brings them down. This one makes them fire.
class IceTowers : public Rule {
public:
    explicit IceTowers(const RuleContext& context)
        : m_range(unitsIn(context[kTowerRange])),
          m_interval(ticksIn(context[kTowerInterval])),
          m_windUp(ticksIn(context[kTowerWindUp])),
          m_speed(unitsPerTick(context[kTowerIceSpeed])),
          m_silence(ticksIn(context[kTowerSilence])) {}

    void onOpen(World& world) override {
        for (const EntityId id : buildingsOf(world.scene()))
            if (const Entity& building = world.scene()[id]; firesIce(building))
                m_towers.push_back({id, building[Field::Lives]});
    }

    void onTick(World& world) override {
        for (Tower& tower : m_towers) {
            const Entity& building = world.scene()[tower.id];
            if (!isStanding(building)) {
                melt(world, tower);
            } else if (building[Field::Lives] < tower.lives) {
                tower.lives = building[Field::Lives];
                tower.shards = std::min(tower.shards + 2, kRingShards);
                melt(world, tower);
                formVolley(world, tower, building.place, kRingShards, kNoSeat);
            } else if (!tower.forming.empty()) {
                if (world.tick() >= world.scene()[tower.forming.front()][Field::Until])
                    fire(world, tower);
            } else if (world.tick() >= std::max(tower.readyAt, building[Field::FrozenUntil])) {
                aim(world, tower);
            }
        }
    }

    void onFinish(World& world) override {
        for (Tower& tower : m_towers)
            melt(world, tower);
    }

private:
    struct Tower {
        EntityId id;
        int lives; ///< When it last answered a loop.
        int shards = kTowerShards;
        Tick readyAt = 0;
        std::vector<EntityId> forming;
    };

    /// Where a line from a building's centre leaves its wall. Empty if there is no room for ice.
    static std::optional<Place> muzzleOf(const World& world, Place way, int side) {
        for (int out = side * kUnitsPerCell / 2; out < side * kUnitsPerCell; out += kIceRadius)
            if (const std::optional<Place> place = stepAhead(world.board().terrain(), way, kIceRadius, out))
                return place;
        return std::nullopt;
    }

    /// At where the head will be when the ice is half way, if it goes straight on.
    void aim(World& world, Tower& tower) const {
        tower.readyAt = world.tick() + kLookoutTicks;
        const Entity& building = world.scene()[tower.id];
        const Snake* target =
            nearestSerpent(world, building.place, m_range + sideOf(building) * kUnitsPerCell / 2);
        if (!target)
            return;
        const Entity& body = world.scene()[target->body];
        const int distance = lengthOf(wayBetween(world.surface(), building.place, body.place));
        const Place mark =
            headAfter(world.surface(), body, m_windUp + distance / m_speed / 2, m_range).value_or(body.place);
        formVolley(world, tower, facing(world.surface(), building.place, mark), tower.shards, target->seat);
    }

    /// `centre` is the building's, and looks at the middle of the fan.
    void formVolley(World& world, Tower& tower, Place centre, int shards, int seat) const {
        const int side = sideOf(world.scene()[tower.id]);
        for (int shard = 0; shard < shards; ++shard) {
            Place way = centre;
            way.angle = static_cast<Angle>(centre.angle + (shard - shards / 2) * kShardAngle);
            if (const std::optional<Place> start = muzzleOf(world, way, side))
                tower.forming.push_back(world.spawn(Entity{.kind = Kind::Actor, .place = *start}
                                                        .with(Field::Figure, Figure::FormingIce)
                                                        .with(Field::Since, world.tick())
                                                        .with(Field::Until, world.tick() + m_windUp)));
        }
        if (tower.forming.empty())
            return;
        tower.readyAt = world.tick() + m_interval;
        world.cue(Cue::WoundUp, seat, 0, centre);
    }

    void fire(World& world, Tower& tower) const {
        for (const EntityId id : tower.forming)
            world.part<FlyingIce>().launch({tower.id, m_speed, m_range, m_silence}, world.scene()[id].place);
        melt(world, tower);
        world.cue(Cue::Thrown, kNoSeat, 0, world.scene()[tower.id].place);
    }

    static void melt(World& world, Tower& tower) {
        for (const EntityId id : std::exchange(tower.forming, {}))
            world.remove(id);
    }

    int m_range;
    Tick m_interval;
    Tick m_windUp;
    int m_speed;
    Tick m_silence;
    std::vector<Tower> m_towers;
};

} // namespace

extern const RuleSpec kIceTowers{
    .name = "ice-towers",
    .help = "Towers and keeps fire volleys of ice at a head that is near. Parried ice silences them for a "
            "while, and only loops bring them down.",
    .settings = kTowerSettings,
    .make = makeRule<IceTowers>,
    .needs = &kIce,
    .things = kTowerThings};

} // namespace coil::rules
