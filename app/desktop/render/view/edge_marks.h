#pragma once

#include "app/desktop/render/sprites/sprite.h"

namespace coil {

/// Cells beyond the edges of a torus or a net that their marks take up.
float edgeMarkRoom(const Surface& surface);

/// Arrows beside each edge of a flat map that leads on. On a net, the two edges that join have one colour and
/// one number, and their arrows are large at the ends that meet. They all lie outside their faces.
Sprites edgeMarksOf(const Surface& surface);

} // namespace coil
