#pragma once

#include "app/desktop/render/blaze/spine.h"
#include "core/scene/indexed_scene.h"

namespace coil {

/// Adds the spine of each dropped tail, and then of each serpent.
void addSpines(std::vector<Bone>& bones, const IndexedScene& scene, const Moment& moment);
/// Adds each serpent's skull, with what shows that it is frozen, safe, parrying or charging.
void addSkulls(Sprites& sprites, const IndexedScene& scene, const Moment& moment);

/// The cells that a view shows across: more as the serpent grows, so that its loops fit.
float spanOfSerpent(const Entity& serpent);

} // namespace coil
