#pragma once

#include "app/desktop/render/draw_context.h"

// What drifts in the air. It follows from the clock alone, and so needs no memory. With reduced motion there
// is none.

namespace coil {

/// They rise from the part of a serpent that is near its head.
void addEmbers(Sprites& sprites, const Entity& serpent, Rgb flames, const DrawContext& context);
/// Puffs like this one rise from where it is, and swell.
void addSmoke(Sprites& sprites, const Sprite& puff, const DrawContext& context);

} // namespace coil
