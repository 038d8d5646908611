#pragma once

#include "app/game/cup.h"
#include "app/led/caption_overlay.h"
#include "core/match/medals.h"
#include "core/scene/change.h"

// What the LEDs say about a match.

namespace coil::led {

/// Of a match that has ended.
Caption verdictOn(const Scene& scene, const SeatColours& seats);
/// Each seat's rounds, where they count, or else its score. The best comes first.
Caption scoreboardOf(const Scene& scene, const SeatColours& seats);
/// Empty unless the effect is worth telling: a round's end, a person's score or a time.
std::optional<Caption> newsOf(const Scene& scene, const change::Effect& effect, const SeatColours& seats);

/// The best medal that a person has earned, or else a bot, if the level offers more than bronze.
std::optional<Caption> medalOn(const Scene& scene, const Terms& terms);
/// A level's own goal, as in "EAT 10", and then how much of it is still to do. The last seconds or moves of a
/// limit count down in red instead. It has no lines for a level with neither.
Caption goalOn(const Scene& scene, const Terms& terms);

/// In capitals, and without the accents that the LEDs' font lacks.
std::string lettersFor(std::string_view text);
Caption signOn(std::string_view text);
/// After a match of a cup: its table, and then the next mode or the podium.
std::array<Caption, 2> captionsOf(const Cup& cup);

} // namespace coil::led
