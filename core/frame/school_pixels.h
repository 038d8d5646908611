#pragma once

#include "core/look/lighting.h"
#include "core/look/palette.h"

// The LEDs of monsters, doors and exits, and of the ground in the dark.

namespace coil {

inline bool isPassage(const Entity& entity) {
    return entity.figure() == Figure::Door || entity.figure() == Figure::Exit;
}

/// Monsters and passages change their pixels only on this beat, or with their State.
inline constexpr Tick kSchoolBeatTicks = ticksIn(200);

/// Each figure has a rhythm as well as a colour, and one that has seen its prey blinks red.
Rgb pixelOfMonster(const Entity& monster, bool isInLight, Tick now);
/// One that can be walked through blinks, until a door is open.
Rgb pixelOfPassage(const Entity& passage, Tick now);
/// Warm in the light, dim blue on the remembered map, and black elsewhere.
Rgb pixelInTheDark(Tile tile, const Lighting& lighting, Cell cell);

} // namespace coil
