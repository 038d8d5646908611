#pragma once

#include "core/surface/geometry.h"

namespace coil {
struct Snake;
}

namespace coil::rules {

struct Monster;
class MonsterController;

/// One trait of a monster. It keeps no state, and acts by changing the monster's mind.
class Behaviour {
public:
    virtual ~Behaviour() = default;

    virtual bool heedsAlarms() const { return true; }

    /// In each tick in which it sees prey.
    virtual void onSight(MonsterController& /*controller*/, Monster& /*monster*/,
                         const Snake& /*prey*/) const {}
    virtual void onAlarm(MonsterController& /*controller*/, Monster& /*monster*/, Cell /*prey*/) const {}
    /// It has no goal. The first behaviour to give it one has its way.
    virtual void onIdle(MonsterController& /*controller*/, Monster& /*monster*/) const {}
};

const Behaviour& wander();
const Behaviour& patrol();
const Behaviour& chase();
const Behaviour& lurk();
const Behaviour& howl();

} // namespace coil::rules
