#pragma once

#include "app/desktop/render/draw_context.h"

namespace coil {

/// Where a monster is drawn.
Spot spotOfMonster(const Entity& monster, const DrawContext& context);

/// The sign of its MonsterState, above its head.
void addMoodMark(Sprites& sprites, const Entity& monster, const Spot& spot, const DrawContext& context);

} // namespace coil
