#pragma once

#include "app/desktop/sound/sfx.h"
#include "app/desktop/sound/synth.h"

namespace coil {

Recipe recipeOf(Sfx sfx);

} // namespace coil
