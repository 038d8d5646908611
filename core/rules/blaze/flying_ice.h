#pragma once

#include "core/match/world.h"

namespace coil::rules {

/// Ice is looked at each time that it has flown this far, so it passes through nothing at any speed.
inline constexpr int kIceRadius = kUnitsPerCell / 5;

/// Where a serpent's head will be if it goes straight on for some ticks, but no further than `limit`.
std::optional<Place> headAfter(const Surface& surface, const Entity& body, Instant ticks, int limit);

/// The ice that is in the air, and what it does to serpents. It is a part of the World.
class FlyingIce {
public:
    struct Throw {
        EntityId thrower; ///< A building, or a villager who stands and watches for as long as the ice flies.
        int speed;        ///< Units a tick.
        int range;
        Tick silence = 0; ///< For which it stops a building that it is parried back at.
    };

    explicit FlyingIce(World& world) : m_world(world) {}

    void launch(const Throw& how, Place start);
    /// One tick. After a hit and its freeze, a serpent is safe for `grace`.
    void fly(Tick grace);
    void shatterAll();

private:
    struct Shard : Throw {
        EntityId id;
        Tick thrownAt;
        int flown = 0;
        int parrier = kNoSeat;
    };

    void setOff(const Shard& shard);
    void advance(Shard& shard, Tick grace);
    bool meetSerpent(Shard& shard, Place place, Tick grace);
    std::optional<Trail::Serial> nodeHit(const Snake& serpent, Place place);
    void strike(Snake& serpent, Trail::Serial node, Tick grace);
    void sendBack(Shard& shard, Place place, int seat);
    void shatter(Shard& shard, Place place);
    void silenceThrower(const Shard& shard);

    World& m_world;
    std::vector<Shard> m_shards;
};

} // namespace coil::rules
