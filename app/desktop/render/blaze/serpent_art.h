#pragma once

#include "app/desktop/render/blaze/spine.h"
#include "core/scene/indexed_scene.h"

namespace coil {

/// Adds the spine of each dropped tail, and then of each serpent.
void addSpines(std::vector<Bone>& bones, const IndexedScene& scene, const Moment& moment);
/// Adds each serpent's skull, with what shows that it is frozen, safe, parrying or charging. Its light
/// goes on the `floor`.
void addSkulls(Sprites& floor, Sprites& sprites, const IndexedScene& scene, const Moment& moment);

/// The cells that a view shows across: more as the serpent grows, so that its loops fit, and for a moment
/// more still after a wide blast. Tails that it can take back count as its own.
float spanOfSerpent(const IndexedScene& scene, const Entity& serpent, const Moment& moment);

} // namespace coil
