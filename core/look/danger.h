#pragma once

#include "core/scene/indexed_scene.h"

namespace coil {

inline constexpr int kMostDanger = 12;

/// How frightening a scene is: 0 unless a monster is alerted near a player, and one more for each step
/// closer.
int dangerIn(const IndexedScene& scene);

} // namespace coil
