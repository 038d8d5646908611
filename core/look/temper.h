#pragma once

#include "core/look/palette.h"
#include "core/scene/indexed_scene.h"

namespace coil {

/// The state that a serpent's flames show.
enum class Temper : std::uint8_t { Burning, Charging, Parrying, Frozen };

/// A serpent, or a tail that it has dropped.
inline bool hasSpine(const Entity& body) {
    return body.figure() == Figure::Serpent || body.figure() == Figure::BrokenTail;
}

Temper temperOf(const IndexedScene& scene, const Entity& serpent);

/// The colour of the flames along a spine. A dropped tail's die down in a few steps.
Rgb flamesOf(const IndexedScene& scene, const Entity& body);

} // namespace coil
