#include "core/rules/haunt/monsters/behaviours.h"

#include "core/rules/haunt/monsters/monster_controller.h"

namespace coil::rules {
namespace {

class Wander : public Behaviour {
    void onIdle(MonsterController& controller, Monster& monster) const override {
        if (monster.waypoints.empty())
            return;
        const auto count = static_cast<int>(monster.waypoints.size());
        int drawn = controller.random().below(count);
        if (monster.waypoints[drawn] == monster.cell && count > 1)
            drawn = (drawn + 1 + controller.random().below(count - 1)) % count;
        monster.mind.state = MonsterState::Wandering;
        monster.mind.goal = monster.waypoints[drawn];
    }
};

/// After a hunt it makes for the stop that it was bound for. It skips one that is out of reach.
class Patrol : public Behaviour {
    void onIdle(MonsterController& /*controller*/, Monster& monster) const override {
        Monster::Mind& mind = monster.mind;
        const Cell stop = monster.stops[mind.stop];
        if (monster.cell == stop || (monster.routedTo == stop && monster.route.empty()))
            mind.stop = (mind.stop + 1) % monster.stops.size();
        mind.state = MonsterState::Wandering;
        mind.goal = monster.stops[mind.stop];
    }
};

class Chase : public Behaviour {
    void onSight(MonsterController& controller, Monster& monster, const Snake& prey) const override {
        Monster::Mind& mind = monster.mind;
        if (!mind.isHunting()) {
            controller.cue(Cue::Spotted, monster, prey);
            mind.standsUntil = controller.tick() + controller.timing().startle;
        } else if (mind.goal == kNoCell) { // It was looking round.
            mind.standsUntil = 0;
        }
        mind.state = MonsterState::Chasing;
        mind.goal = prey.head.cell;
    }

    void onAlarm(MonsterController& controller, Monster& monster, Cell prey) const override {
        Monster::Mind& mind = monster.mind;
        if (mind.state == MonsterState::Chasing)
            return;
        mind.standsUntil = mind.isHunting() ? 0 : controller.tick() + controller.timing().startle;
        mind.state = MonsterState::Searching;
        mind.goal = mind.lastSeen = prey;
    }
};

class Lurk : public Behaviour {
    bool heedsAlarms() const override { return false; }

    void onIdle(MonsterController& /*controller*/, Monster& monster) const override {
        if (monster.cell == monster.post)
            return;
        monster.mind.state = MonsterState::Returning;
        monster.mind.goal = monster.post;
    }
};

class Howl : public Behaviour {
    void onSight(MonsterController& controller, Monster& monster, const Snake& prey) const override {
        Monster::Mind& mind = monster.mind;
        if (controller.tick() < mind.quietUntil)
            return;
        mind.quietUntil = controller.tick() + controller.timing().howlInterval;
        mind.standsUntil = controller.tick() + controller.timing().howl;
        if (!mind.isHunting()) {
            mind.state = MonsterState::Howling;
            mind.goal = kNoCell;
        }
        controller.cue(Cue::Alarm, monster, prey);
        controller.raiseAlarm(prey.head.cell);
    }
};

} // namespace

const Behaviour& wander() {
    static const Wander behaviour;
    return behaviour;
}

const Behaviour& patrol() {
    static const Patrol behaviour;
    return behaviour;
}

const Behaviour& chase() {
    static const Chase behaviour;
    return behaviour;
}

const Behaviour& lurk() {
    static const Lurk behaviour;
    return behaviour;
}

const Behaviour& howl() {
    static const Howl behaviour;
    return behaviour;
}

} // namespace coil::rules
