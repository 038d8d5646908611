#pragma once

#include "app/desktop/render/haunt/lamplight.h"

namespace coil {

/// A monster shows as clearly as it is lit. Its mark, and eyes that glow, show in the dark too.
void addMonsters(Sprites& sprites, const IndexedScene& scene, const Lamplight& light, const Moment& moment);

/// Where a monster is drawn.
Spot spotOfMonster(const Surface& surface, const Entity& monster, const Moment& moment);

/// The sign of its Mood, above its head.
void addMoodMark(Sprites& sprites, const Entity& monster, const Spot& spot, const Moment& moment);

} // namespace coil
