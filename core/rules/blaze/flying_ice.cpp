#include "core/rules/blaze/flying_ice.h"

#include "core/loops/node_index.h"
#include "core/rules/blaze/abilities.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/blaze/villager_list.h"
#include "core/scene/building.h"
#include "core/surface/clearance.h"

#include <utility>

namespace coil::rules {
namespace {

constexpr int kHitReach = kIceRadius + kUnitsPerCell / 2;

} // namespace

std::optional<Place> headAfter(const Surface& surface, const Entity& body, Instant ticks, int limit) {
    const Instant way = ticks * kInstantsPerTick * kVertebraSpacing / body[Field::Period];
    return ahead(surface, body.place, static_cast<int>(std::min<Instant>(way, limit)));
}

void FlyingIce::launch(const Throw& how, Place start) {
    const EntityId id = m_world.spawn(Entity{.kind = Kind::Actor, .place = start}
                                          .with(Field::Figure, Figure::Ice)
                                          .with(Field::Speed, how.speed));
    setOff(m_shards.emplace_back(Shard{how, id, m_world.tick()}));
}

void FlyingIce::fly(Tick grace) {
    for (Shard& shard : m_shards)
        if (shard.id != kNoEntity) // A hit may end the match, and all ice with it.
            advance(shard, grace);
    std::erase_if(m_shards, [](const Shard& shard) { return shard.id == kNoEntity; });
}

void FlyingIce::shatterAll() {
    for (Shard& shard : m_shards)
        if (shard.id != kNoEntity)
            shatter(shard, placeAt(m_world.surface(), m_world.scene()[shard.id], m_world.now()));
}

void FlyingIce::setOff(const Shard& shard) {
    m_world.set(shard.id, Field::Since, m_world.tick());
    m_world.set(shard.id, Field::Until, m_world.tick() + shard.range / shard.speed + 1);
}

void FlyingIce::advance(Shard& shard, Tick grace) {
    const Place start = m_world.scene()[shard.id].place;
    Place place = start;
    for (const int end = std::min(shard.flown + shard.speed, shard.range); shard.flown < end;) {
        const int flown = std::min(shard.flown + kIceRadius, end);
        // Ice that is parried goes back the way that it came, which was clear.
        const std::optional<Place> next = shard.parrier == kNoSeat
                                              ? stepAhead(m_world.board().terrain(), start, kIceRadius, flown)
                                              : ahead(m_world.surface(), start, flown);
        if (!next)
            return shatter(shard, ahead(m_world.surface(), start, shard.flown).value_or(start));
        place = *next;
        shard.flown = flown;
        if (shard.parrier == kNoSeat && meetSerpent(shard, place, grace))
            return;
    }
    if (shard.flown == shard.range)
        shatter(shard, place);
}

bool FlyingIce::meetSerpent(Shard& shard, Place place, Tick grace) {
    for (int seat = 0; seat < m_world.seatCount(); ++seat) {
        Snake* serpent = m_world.snakeOf(seat);
        const std::optional<Trail::Serial> node = serpent ? nodeHit(*serpent, place) : std::nullopt;
        if (!node)
            continue;
        if (m_world.part<AbilityStates>().isActive(*serpent, Figure::Parry)) {
            sendBack(shard, place, seat);
        } else {
            shatter(shard, place);
            strike(*serpent, *node, grace);
        }
        return true;
    }
    return false;
}

/// The nearest of those that it touches.
std::optional<Trail::Serial> FlyingIce::nodeHit(const Snake& serpent, Place place) {
    const auto rank = [&](Trail::Serial node) {
        return std::pair(
            wayBetween(m_world.surface(), place, m_world.trailOf(serpent).at(node).place).squared(), node);
    };
    std::optional<Trail::Serial> hit;
    m_world.part<NodeIndex>().forEachNear(serpent, place, kHitReach, [&](Trail::Serial node) {
        hit = std::ranges::min(hit.value_or(node), node, {}, rank);
    });
    return hit;
}

void FlyingIce::strike(Snake& serpent, Trail::Serial node, Tick grace) {
    const EntityId player = m_world.seat(serpent.seat).player;
    const bool isRammed = m_world.part<AbilityStates>().isActive(serpent, Figure::Charge) &&
                          isInSkull(m_world.trailOf(serpent), node);
    if (isRammed || m_world.isProtected(serpent.body) ||
        m_world.tick() < m_world.scene()[player][Field::SafeUntil])
        return;
    m_world.notifyRules(&Rule::onStruck, serpent, node);
    m_world.set(player, Field::SafeUntil,
                std::max(m_world.tick(), m_world.scene()[player][Field::FrozenUntil]) + grace);
}

void FlyingIce::sendBack(Shard& shard, Place place, int seat) {
    place.angle += 2 * kQuarterTurn;
    shard.range = std::exchange(shard.flown, 0);
    shard.parrier = seat;
    m_world.apply(change::Move{shard.id, place});
    m_world.set(shard.id, Field::State, 1);
    setOff(shard);
    m_world.cue(Cue::Parried, seat, 0, place);
}

void FlyingIce::shatter(Shard& shard, Place place) {
    m_world.cue(Cue::Shattered, kNoSeat, 0, place);
    m_world.remove(std::exchange(shard.id, kNoEntity));
    // The id of a villager who was killed may have passed to something else.
    const Entity& thrower = m_world.scene()[shard.thrower];
    if (isBuilding(thrower) && shard.parrier != kNoSeat)
        return silenceThrower(shard);
    if (thrower.figure() != Figure::Villager ||
        thrower.as<VillagerState>(Field::State) != VillagerState::Watching ||
        thrower[Field::Since] != shard.thrownAt)
        return;
    if (shard.parrier == kNoSeat)
        m_world.part<VillagerList>().send(shard.thrower, VillagerState::Strolling, thrower.place, 0, 0);
    else
        m_world.part<VillagerList>().kill(shard.thrower, shard.parrier);
}

void FlyingIce::silenceThrower(const Shard& shard) {
    const Entity& building = m_world.scene()[shard.thrower];
    if (!isStanding(building) || m_world.tick() < building[Field::FrozenUntil])
        return;
    m_world.cue(Cue::Silenced, shard.parrier, 0, building.place);
    m_world.set(shard.thrower, Field::FrozenUntil, m_world.tick() + shard.silence);
}

} // namespace coil::rules
