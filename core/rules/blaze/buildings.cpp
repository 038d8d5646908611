#include "core/rules/blaze/buildings.h"

#include "core/level/thing_spec.h"
#include "core/loops/enclosure.h"
#include "core/modes/modes.h"
#include "core/rules/blaze/abilities.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/blaze/town_check.h"
#include "core/rules/blaze/town_plan.h"
#include "core/rules/goals/goal.h"
#include "core/scene/building.h"
#include "core/surface/clearance.h"

namespace coil::rules {
namespace {

constexpr Setting kSize{
    .name = "size",
    .unit = "cells",
    .min = 1,
    .max = 9,
    .standard = 3,
    .help = "Its side. It stands round its cell, and further east and south if this is even."};
constexpr std::array kThingSettings{&kSize};
constexpr std::array kBuildingThings{&kWoodenBuilding, &kStoneBuilding};

/// A keep takes no harm this long after a loop, so that weaving along one's own body counts once.
constexpr Tick kRespite = ticksIn(3000);

template <Figure Look>
Entity entityOf(const Level& level, const Thing& thing) {
    Place centre = level.surface.placeOf({thing.cell});
    if (thing[kSize] % 2 == 0) {
        centre.x += kUnitsPerCell / 2;
        centre.y += kUnitsPerCell / 2;
    }
    return Entity{.kind = Kind::Prop, .place = centre}
        .with(Field::Figure, Look)
        .with(Field::Value, thing[kSize]);
}

class Buildings : public Rule {
public:
    void onOpen(World& world) override {
        m_owners.assign(world.surface().cellCount(), kNoEntity);
        for (const Entity& building : buildingEntities(world.setup().level)) {
            const EntityId id = m_standing.emplace_back(world.spawn(building));
            forEachCellOf(world.surface(), building, 0, [&](Cell cell) {
                if (world.board().terrain().isFloor(cell) && !world.board().terrain().isWarp(cell)) {
                    m_owners[cell] = id;
                    world.setBlocked(cell, true);
                }
            });
        }
        world.set(kStage, Field::Figure, Figure::WoodenBuilding);
        world.set(kStage, Field::Goal, m_standing.size());
    }

    /// Before the serpents move, a charge clears away all the wood that their next step could meet.
    void move(World& world, std::span<Snake* const> due) override {
        for (const Snake* serpent : due) {
            if (!world.part<AbilityStates>().isActive(*serpent, Figure::Charge))
                continue;
            const auto ram = [&](Cell cell) {
                if (const EntityId id = cell == kNoCell ? kNoEntity : m_owners[cell];
                    id != kNoEntity && world.scene()[id].figure() == Figure::WoodenBuilding &&
                    !world.isProtected(id)) {
                    raze(world, id, *serpent);
                    std::erase(m_standing, id);
                }
            };
            forEachCellUnder(world.surface(), world.scene()[serpent->body].place,
                             kHeadRadius + kVertebraSpacing + 1, ram);
        }
    }

    void onLoop(World& world, Snake& serpent, const Enclosure& inside) override {
        for (const EntityId id : m_standing)
            if (inside.contains(world.scene()[id].place) && !world.isProtected(id))
                burn(world, id, serpent);
        std::erase_if(m_standing, [&world](EntityId id) { return !isStanding(world.scene()[id]); });
    }

    void afterMoves(World& world) override {
        if (!m_standing.empty() || world.scene().stage()[Field::Goal] == 0 || world.isFrozen() ||
            hasOwnGoal(world))
            return;
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (world.snakeOf(seat))
                world.cue(Cue::Cleared, seat, ticksPlayed(world.scene()));
        world.finish(Outcome::Won, Reason::Razed, m_lastRazer);
    }

private:
    void burn(World& world, EntityId id, const Snake& serpent) {
        const Entity& building = world.scene()[id];
        if (world.tick() < building[Field::SafeUntil])
            return;
        if (building[Field::Lives] <= 1)
            return raze(world, id, serpent);
        world.add(id, Field::Lives, -1);
        world.set(id, Field::SafeUntil, world.tick() + kRespite);
        world.cue(Cue::Cracked, serpent.seat, building[Field::Lives], building.place);
    }

    void raze(World& world, EntityId id, const Snake& serpent) {
        const Entity& building = world.scene()[id];
        forEachCellOf(world.surface(), building, 0, [&](Cell cell) {
            if (cell != kNoCell && m_owners[cell] == id) {
                m_owners[cell] = kNoEntity;
                world.setBlocked(cell, false);
            }
        });
        world.set(id, Field::State, 1);
        world.set(id, Field::Since, world.tick());
        world.add(kStage, Field::Progress, 1);
        world.cue(Cue::Razed, serpent.seat, sideOf(building), building.place);
        if (serpent.seat != kNoSeat) {
            world.add(world.seat(serpent.seat).player, Field::Score, 1);
            m_lastRazer = serpent.seat;
        }
    }

    std::vector<EntityId> m_standing;
    std::vector<EntityId> m_owners; ///< By cell, the building that blocks it.
    int m_lastRazer = 0;
};

void declareBuildings(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    terms.allow(Goal::Score);
    if (goalOf(settings) != Goal::Mode)
        return terms.ask(Phrase("Rules", "Each building that you burn is a point."));
    terms.ask(Phrase("Rules", "Burn every building."), Phrase("Rules", "Burn the whole town together."));
    terms.rankBy(Ranking::Time);
    terms.demand(Challenge::Goal);
}

} // namespace

const ThingSpec kWoodenBuilding{.type = "wooden-building",
                                .help = "It falls to a loop or a charge.",
                                .settings = kThingSettings,
                                .makeEntity = entityOf<Figure::WoodenBuilding>};
const ThingSpec kStoneBuilding{.type = "stone-building",
                               .help = "It falls only to a loop.",
                               .settings = kThingSettings,
                               .makeEntity = entityOf<Figure::StoneBuilding>};

Thing buildingAt(const ThingSpec& material, Cell cell, int side) {
    Thing building{.type = std::string(material.type), .cell = cell};
    if (side != kSize.standard)
        building.values.emplace(kSize.name, side);
    return building;
}

std::vector<Entity> buildingEntities(const Level& level) {
    std::vector<Entity> buildings;
    for (const Thing& thing : level.things)
        if (const ThingSpec* spec = findThing(thingBook(), thing.type); spec && spec->isPlaced())
            if (Entity entity = spec->makeEntity(level, thing); isBuilding(entity))
                buildings.push_back(std::move(entity));
    return buildings;
}

const RuleSpec kBuildings{.name = "buildings",
                          .help = "A building falls when its centre is inside a loop, and leaves a ruin that "
                                  "can be crossed. When all have fallen the match is won.",
                          .make = makeRule<Buildings>,
                          .needs = &kSerpents,
                          .things = kBuildingThings,
                          .check = checkTown,
                          .addMissingThings = placeBuildings,
                          .declare = declareBuildings};

} // namespace coil::rules
