#pragma once

#include "core/scene/scene.h"
#include "core/surface/free_travel.h"

namespace coil {

/// Where an actor is at some time. From Since to Until it goes straight on from its place, at its Speed, so
/// that it needs Changes only when it sets out.
inline Place placeAt(const Surface& surface, const Entity& actor, Instant time) {
    // No rule comes near these limits. They keep a damaged replay from overflowing.
    constexpr Instant kLongestTime = 30 * kInstantsPerSecond;
    constexpr Instant kLongestWay = Instant{kMaxFlatSide} * kUnitsPerCell;
    const Instant since = actor[Field::Since] * kInstantsPerTick;
    const Instant until = actor[Field::Until] * kInstantsPerTick;
    const Instant underWay = std::clamp<Instant>(std::min(time, until) - since, 0, kLongestTime);
    const Instant way =
        std::clamp<Instant>(underWay * actor[Field::Speed] / kInstantsPerTick, 0, kLongestWay);
    return ahead(surface, actor.place, static_cast<int>(way)).value_or(actor.place);
}

} // namespace coil
