#pragma once

#include "core/scene/indexed_scene.h"

namespace coil {

inline constexpr int kGravestPeril = 12;

/// How frightening a scene is: 0 unless a monster is alerted near a player, and one more for each step
/// closer.
int perilIn(const IndexedScene& scene);

} // namespace coil
