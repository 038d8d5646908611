#pragma once

#include "app/game/match_options.h"
#include "hardware/rig/rig.h"

namespace coil::led {

/// Which cube levels suit a cube of LEDs.
enum class Fit : std::uint8_t {
    Exact,    ///< Those with one LED for each cell.
    Enlarged, ///< Also those whose cells each get a whole square of LEDs.
};

/// With one cell for each LED: a cube, or else a torus.
Surface surfaceFilling(const Rig& rig);
/// The surface to offer in place of a cube level's own, on which the same mode fills the rig exactly. Empty
/// if the level suits the rig, as a flat one always does.
std::optional<Surface> surfaceToOffer(const Surface& level, const Rig& rig, Fit fit = Fit::Exact);

/// On a cube, turns the cells that no LED shows into walls. What stood there goes, and the rules replace what
/// they then lack. The level must be complete. Throws Refusal if it can no longer be played.
void wallOffUnlitCells(Level& level, const Rig& rig, std::uint64_t seed);

/// For a level whose map is about to be replaced, so that results and replays do not bear its name.
void nameAsGenerated(Level& level);

/// With the surface to offer, if there is one.
MatchOptions fittedTo(const Rig& rig, const Level& level, MatchOptions options, Fit fit);
/// makeSetup() for a rig: on the surface to offer, if there is one, and with unlit cells walled off.
Setup makeSetupOn(const Rig& rig, const Level& level, const MatchOptions& options, int people,
                  Fit fit = Fit::Exact);

/// scoreKey() for such a setup. Walls that stand for missing LEDs make a table of its own.
std::string scoreKeyOn(const Rig& rig, const Level& level, MatchOptions options, const Setup& setup);

} // namespace coil::led
