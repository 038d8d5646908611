#pragma once

#include "core/scene/scene.h"
#include "core/search/sight.h"

namespace coil {

inline bool isHunting(const Entity& monster) {
    const auto state = monster.as<MonsterState>(Field::State);
    return state == MonsterState::Chasing || state == MonsterState::Searching;
}

/// A monster that hunts looks all round.
inline Cone coneOf(const Entity& monster, bool hunts) {
    return monster[Field::Cone] == 0 || hunts
               ? Cone{}
               : Cone{nearestHeading(monster.place.angle), monster[Field::Cone]};
}
inline Cone coneOf(const Entity& monster) {
    return coneOf(monster, isHunting(monster));
}

} // namespace coil
