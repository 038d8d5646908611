#pragma once

#include "core/level/level.h"

#include <algorithm>

namespace coil {

struct Entity;

/// A rule's declaration of one type of Thing. Level files, the reference page and the editor all read this.
struct ThingSpec {
    std::string_view type; ///< As in `[[monster]]`.
    std::string_view help;
    std::span<const Setting* const> settings;
    bool needsEverySetting = false; ///< A file that leaves one out is refused.
    int limit = 1000;               ///< How many a level may hold.

    /// The key of Thing::name, which is then required. Empty for a type without names.
    std::string_view nameKey;
    /// The names that it may take in a level. Null if any will do.
    std::vector<std::string> (*names)(const Level&) = nullptr;
    /// The key of Thing::route. Empty for a type without one.
    std::string_view routeKey;

    /// The entity that shows it before anything has moved. Null for a definition, which has no cell.
    Entity (*makeEntity)(const Level&, const Thing&) = nullptr;

    bool isPlaced() const { return makeEntity != nullptr; }
};

/// Null for an unknown type.
inline const ThingSpec* findThing(std::span<const ThingSpec* const> specs, std::string_view type) {
    const auto found = std::ranges::find(specs, type, &ThingSpec::type);
    return found == specs.end() ? nullptr : *found;
}

/// In the level's order.
inline std::vector<const Thing*> thingsOf(const Level& level, const ThingSpec& spec) {
    std::vector<const Thing*> things;
    for (const Thing& thing : level.things)
        if (thing.type == spec.type)
            things.push_back(&thing);
    return things;
}

} // namespace coil
