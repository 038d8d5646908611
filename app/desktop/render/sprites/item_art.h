#pragma once

#include "app/desktop/render/sprites/sprite.h"

namespace coil {

/// `scale` is 1 for an item that is neither appearing nor going.
void addItem(Sprites& sprites, const Entity& item, const Moment& moment, float scale);

} // namespace coil
