#pragma once

#include "core/look/figures.h"
#include "core/scene/indexed_scene.h"

namespace coil {

/// The state that a serpent's flames show.
enum class SerpentState : std::uint8_t { Burning, Charging, Parrying, Frozen };

SerpentState stateOfSerpent(const IndexedScene& scene, const Entity& serpent);

/// The colour of the flames along a spine. A dropped tail's die down in a few steps.
Rgb flameColourOf(const IndexedScene& scene, const Entity& body, const SeatColours& seats);

} // namespace coil
