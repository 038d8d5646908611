#pragma once

#include "core/rules/haunt/monsters/monster_kinds.h"
#include "core/scene/change.h"

namespace coil {
struct Snake;
}

namespace coil::rules {

struct Monster {
    MonsterTraits traits;
    Cell post = kNoCell;
    Heading firstHeading = Heading::East;
    std::span<const Cell> waypoints;
    std::vector<Cell> stops; ///< One round of its patrol, from its post.
    EntityId id = kNoEntity;

    /// What it has on its mind. Behaviours decide these, and the MonsterController carries them out.
    struct Mind {
        MonsterState state = MonsterState::Resting;
        Cell goal = kNoCell; ///< kNoCell while it is idle.
        Cell lastSeen = kNoCell;
        Tick standsUntil = 0;
        Tick quietUntil = 0;  ///< It does not howl before this.
        std::size_t stop = 0; ///< Of its patrol: the one that it is at or bound for.

        bool isHunting() const { return state == MonsterState::Chasing || state == MonsterState::Searching; }
    } mind;

    Cell cell = kNoCell;
    Instant due = 0;        ///< When its last step ends.
    bool hasLooked = false; ///< Since it last moved or changed its state.
    Snake* prey = nullptr;  ///< What it saw then.

    Cell routedFrom = kNoCell;
    Cell routedTo = kNoCell;
    std::vector<Cell> route;  ///< Empty if there is none.
    std::size_t progress = 0; ///< Its own cell's place in the route.
};

} // namespace coil::rules
