#pragma once

#include "app/desktop/render/sprite.h"

namespace coil {

/// Adds the blocks of a ribbon, without its head. `time` is in ticks.
void addRibbon(Sprites& sprites, const Surface& surface, const Entity& body, Rgb colour, double time);

} // namespace coil
