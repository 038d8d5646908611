#pragma once

#include "app/desktop/render/sprites/particles.h"
#include "core/look/fires.h"

namespace coil {

/// Sets off the embers, shards and numbers of a cue about fire or ice. Other cues do nothing.
void playFireworks(Particles& particles, const Scene& scene, const Fires& fires,
                   const change::Effect& effect);

} // namespace coil
