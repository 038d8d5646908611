#pragma once

#include "app/led/caption_overlay.h"
#include "core/scene/change.h"

// What the LEDs say about a match.

namespace coil::led {

/// Of a match that has ended.
Caption verdictOn(const Scene& scene, const SeatColours& seats);
/// Each seat's rounds, where they count, or else its score. The best comes first.
Caption scoreboardOf(const Scene& scene, const SeatColours& seats);
/// Empty unless the effect is worth telling: a round's end, a person's score or a time.
std::optional<Caption> newsOf(const Scene& scene, const change::Effect& effect, const SeatColours& seats);

} // namespace coil::led
