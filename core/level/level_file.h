#pragma once

#include "core/base/source_place.h"
#include "core/level/thing_spec.h"

#include <optional>

namespace coil {

inline constexpr int kLevelFormat = 1;
/// The mode of a map from a file that names none.
inline constexpr const char* kStandardMode = "classic";
inline constexpr int kMaxLevelMegabytes = 16;
inline constexpr int kMaxWarps = 256;
inline constexpr std::size_t kMaxNameBytes = 200;
inline constexpr std::size_t kMaxParagraphBytes = 1000;
/// The key of Thing::cell.
inline constexpr std::string_view kCellKey = "at";

/// As any name must be.
inline bool isOneShortLine(std::string_view text) {
    return text.size() <= kMaxNameBytes &&
           std::ranges::none_of(text, [](unsigned char byte) { return byte < ' '; });
}

/// What a `.coil` file says. Its words about rules mean nothing yet: levelFrom() in
/// core/modes/configure.h looks them up and makes the Level.
struct LevelFile {
    struct Entry {
        std::string key;
        std::string value;
        SourcePlace place;
    };

    Level layout; ///< Without mode, extra rules and settings; without tiles too, unless a map is drawn.
    std::optional<SourcePlace> firstRow; ///< Of the map, if one is drawn.
    Entry mode;
    std::vector<Entry> extraRules;
    std::vector<Entry> settings;
    std::vector<SourcePlace> thingPlaces; ///< Of each of the layout's things.
};

/// What a list of levels shows.
struct LevelHeader {
    std::string name;
    std::string mode; ///< As it is written.
};

/// From a text that need hold no other keys than these two. Throws Refusal.
LevelHeader parseLevelHeader(std::string_view text, const std::string& file);

/// `file` names the text in messages, and names a level that has no name. `things` are the types that it may
/// hold. Throws Refusal.
LevelFile parseLevelFile(std::string_view text, const std::string& file,
                         std::span<const ThingSpec* const> things);

} // namespace coil
