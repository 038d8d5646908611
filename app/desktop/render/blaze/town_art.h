#pragma once

#include "app/desktop/render/sprites/sprite.h"
#include "core/look/fires.h"

namespace coil {

/// Adds buildings, their burning and their ruins, blasts, and the witch. What bodies pass over goes on the
/// `floor`.
void addTown(Sprites& floor, Sprites& sprites, const IndexedScene& scene, const Fires& fires,
             const Moment& moment);

/// How much nearer the blast of a loop jolts the eye just now, as a share of its distance.
float joltOf(const IndexedScene& scene, const Moment& moment);

} // namespace coil
