#pragma once

#include "app/desktop/render/sprite.h"

namespace coil {

/// She stands upright, looks where she is going, and holds her lantern that way.
void addGirl(Sprites& sprites, const Scene& scene, const Entity& girl, const Moment& moment);

} // namespace coil
