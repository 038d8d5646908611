#pragma once

#include "app/desktop/render/sprites/sprite.h"

namespace coil {

/// She stands upright with her lantern, and looks where she is going.
void addGirl(Sprites& sprites, const Scene& scene, const Entity& girl, const Moment& moment);

} // namespace coil
