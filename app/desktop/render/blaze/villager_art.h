#pragma once

#include "app/desktop/render/sprites/sprite.h"
#include "core/scene/indexed_scene.h"

namespace coil {

/// Adds the villagers, and above them their ice.
void addActors(Sprites& sprites, const IndexedScene& scene, const Moment& moment);

} // namespace coil
