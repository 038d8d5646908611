#pragma once

#include "app/desktop/render/sprites/sprite.h"

namespace coil {

/// The shape that stands for an entity's Lock, so that it is not told by colour alone.
SpriteImage signOf(const Entity& entity);

} // namespace coil
