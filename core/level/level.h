#pragma once

#include "core/level/setting.h"
#include "core/scene/vocabulary.h"
#include "core/surface/terrain.h"

namespace coil {

/// Something that a level holds for one of its rules, such as a key or a kind of food. Its ThingSpec says
/// which of these parts it has.
struct Thing {
    std::string type;
    std::string name; ///< What ties it to other things. In canonical spelling.
    Cell cell = kNoCell;
    std::vector<Cell> route;
    SettingValues values; ///< Those that were given.
    std::string text;     ///< For players to read.

    int operator[](const Setting& setting) const { return valueOf(setting, values); }
    bool operator==(const Thing&) const = default;
};

/// A map and the rules to play it by. A plain value.
struct Level {
    std::string name;
    std::string mode;
    Surface surface;
    std::vector<Tile> tiles;  ///< One for each cell.
    std::vector<Pose> starts; ///< By seat. Seats beyond these start somewhere safe.
    std::vector<Cell> food;   ///< Where the first food lies.
    std::vector<Warp> warps;
    std::vector<std::string> extraRules; ///< Switched on beyond the mode's own.
    SettingValues settings;              ///< Those that replace the mode's.
    std::vector<Thing> things;
    bool isDrawn = true; ///< Otherwise the map is empty, and the mode will make one from the seed.
    std::string author;
    std::string description; ///< One paragraph, for the briefing.

    bool operator==(const Level&) const = default;
};

} // namespace coil
