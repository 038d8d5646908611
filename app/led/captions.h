#pragma once

#include "app/led/signboard.h"
#include "core/scene/change.h"

// What the LEDs say about a match.

namespace coil::led {

/// Of a match that has ended.
Caption verdictOn(const Scene& scene);
/// Each seat's rounds, where they count, or else its score. The best comes first.
Caption scoreboardOf(const Scene& scene);
/// Empty unless the effect is worth telling: a round's end, a person's score or a time.
std::optional<Caption> newsOf(const Scene& scene, const change::Effect& effect);

} // namespace coil::led
