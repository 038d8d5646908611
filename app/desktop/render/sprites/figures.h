#pragma once

#include "app/desktop/render/sprites/sprite.h"
#include "core/scene/indexed_scene.h"

namespace coil {

/// Adds the sprites of every head and prop.
void addFigures(Sprites& sprites, const IndexedScene& scene, const Moment& moment);

} // namespace coil
