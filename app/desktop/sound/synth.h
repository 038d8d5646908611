#pragma once

#include "core/look/sound.h"

#include <vector>

namespace coil {

inline constexpr int kSampleRate = 48000;

/// Echoes included.
int lengthMs(const Sound& sound);

/// Mono samples that start and end in silence, played `step` degrees up the scale.
std::vector<float> synthesise(const Sound& sound, int step = 0);

} // namespace coil
