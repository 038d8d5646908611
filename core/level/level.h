#pragma once

#include "core/level/setting.h"
#include "core/scene/vocabulary.h"
#include "core/surface/terrain.h"

namespace coil {

/// A kind of food that runs out.
struct FoodKind {
    int worth = 0;    ///< Growth.
    int lifetime = 0; ///< Milliseconds.
    Figure look = Figure::Berry;

    bool operator==(const FoodKind&) const = default;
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
    std::vector<FoodKind> foodKinds;     ///< Beyond those that the `timed-food` rule has of itself.

    bool operator==(const Level&) const = default;
};

} // namespace coil
