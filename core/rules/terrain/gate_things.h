#pragma once

#include "core/level/level_check.h"
#include "core/level/thing_spec.h"
#include "core/scene/scene.h"

namespace coil::rules {

extern const ThingSpec kGate;
extern const ThingSpec kPlate;
extern const ThingSpec kSwitch;

/// A bit for each of the colours that keys have.
using ColourSet = unsigned;

/// A gate, a plate or a switch.
struct Fixture {
    Cell cell = kNoCell;
    Figure figure = Figure::Gate;
    int colour = 0;
    bool startsOpen = false;

    ColourSet bit() const { return 1U << colour; }
    /// Whether a gate stands open, or would if nothing lay in it.
    bool isOpenWith(ColourSet thrown, ColourSet pressed) const {
        return startsOpen != ((thrown & bit()) != 0) || (pressed & bit()) != 0;
    }
};

/// Sorted by cell. Of several on one cell only the first counts, and none that is not on plain floor.
std::vector<Fixture> fixturesOf(const Level& level);
Entity entityOf(const Level& level, const Fixture& fixture);

/// The level's terrain, with a wall for each gate that can never be opened. A plate counts however far it
/// lies from its gate, since a snake may grow.
Terrain terrainWithGates(const Level& level);
/// All that a start can come to reach, past gates, arrows and ice. Doors count as open.
std::vector<Cell> reachableFloorOf(const Level& level);

void checkGates(const Level& level, std::vector<Finding>& findings);

} // namespace coil::rules
