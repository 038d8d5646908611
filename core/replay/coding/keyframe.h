#pragma once

#include "core/scene/scene.h"

namespace coil::replay {

/// A scene's surface and tiles, with a bare stage and nothing else, at tick 0.
Scene mapOf(const Surface& surface, std::span<const Tile> tiles);

/// What a keyframe is built on.
Scene mapAt(Scene map, Tick tick);

/// The Changes that turn the map, at the scene's tick, into an exact copy of the scene.
std::vector<Change> keyframeOf(const Scene& scene, const Scene& map);

} // namespace coil::replay
