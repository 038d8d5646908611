#pragma once

#include "core/level/level.h"
#include "core/level/source_place.h"

#include <optional>

namespace coil {

inline constexpr int kLevelFormat = 1;
inline constexpr int kMaxLevelMegabytes = 16;
inline constexpr int kMaxWarps = 256;
inline constexpr int kMaxFoodKinds = 32;

/// What a `.coil` file says. Its words about rules mean nothing yet: levelFrom() in
/// core/rules/configure.h looks them up and makes the Level.
struct LevelFile {
    struct Entry {
        std::string key;
        std::string value;
        SourcePlace place;
    };
    struct Food {
        Entry worth;
        Entry lifetime;
        Entry look;
    };

    Level layout; ///< Without mode, extra rules and settings; without tiles too, unless a map is drawn.
    std::optional<SourcePlace> firstRow; ///< Of the map, if one is drawn.
    Entry mode;
    std::vector<Entry> extraRules;
    std::vector<Entry> settings;
    std::vector<Food> foods;
};

/// `file` names the text in messages, and names a level that has no name. Throws Refusal.
LevelFile parseLevelFile(std::string_view text, const std::string& file);

} // namespace coil
