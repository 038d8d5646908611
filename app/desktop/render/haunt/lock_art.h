#pragma once

#include "app/desktop/render/sprites/sprite.h"
#include "core/scene/indexed_scene.h"

// A key and its doors share a colour and a sign.

namespace coil {

/// `scale` is 1 for its full size.
void addKey(Sprites& sprites, const Entity& key, const Moment& moment, float scale);
/// Doors and exits.
void addPassages(Sprites& sprites, const IndexedScene& scene, const Moment& moment);
/// The signs of open exits, which shine through the dark.
void addBeacons(Sprites& sprites, const IndexedScene& scene, const Moment& moment);

} // namespace coil
