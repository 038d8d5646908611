#pragma once

#include "core/level/thing_spec.h"
#include "core/scene/time.h"

namespace coil::rules {

class Behaviour;

inline constexpr int kMostMonsters = 2000;

/// What a monster is made of: a look, behaviours and numbers.
struct MonsterTraits {
    Figure look = Figure::Ghost;
    std::vector<const Behaviour*> behaviours;
    int speed = 0; ///< Thousandths of a cell a second.
    int chaseSpeed = 0;
    int sight = 0;     ///< Cells.
    int reach = 0;     ///< How close its prey must come before it stops lurking.
    int calmSight = 0; ///< How far it sees until it hunts.
    int cone = 360;    ///< Degrees that it sees until then.
    int tint = 0;
    std::optional<Tick> wait; ///< At each waypoint, if it has a time of its own.
    bool wanders = false;
    bool reacts = false; ///< To prey that it sees.
};

/// A monster at its post. Its name is that of its kind.
extern const ThingSpec kMonster;
/// A level's own kind of monster.
extern const ThingSpec kMonsterKind;

/// Ghost, Runner, Glower and Hound.
std::span<const Thing> builtInKinds();

/// How a monster goes through its waypoints. Scatter leaves that to its kind, which may wander among them.
RouteShape patrolOf(const Thing& monster);
/// One with a cone begins facing its first waypoint.
Heading firstHeadingOf(const Level& level, const Thing& monster);

/// That of its kind, with the monster's own numbers. Nothing if the level has no such kind.
std::optional<MonsterTraits> traitsOf(const Level& level, const Thing& monster);

} // namespace coil::rules
