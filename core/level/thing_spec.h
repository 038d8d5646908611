#pragma once

#include "core/level/level.h"

#include <algorithm>

namespace coil {

struct Entity;

/// What the points of a thing's route stand for.
enum class RouteShape : std::uint8_t {
    Path,         ///< Each in turn, from the thing's own cell.
    Loop,         ///< The same, and then back to that cell.
    BackAndForth, ///< The same, and then in reverse.
    Scatter,      ///< Places in no order.
    Area,         ///< With the thing's own cell, they span a rectangle.
};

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
    RouteShape (*routeShape)(const Thing&) = [](const Thing& /*thing*/) { return RouteShape::Path; };
    /// The key of Thing::text, which is one short line. Empty for a type without one.
    std::string_view textKey;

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

inline constexpr std::string_view kSignType = "sign";

/// Where things stand that take part in a match, which a sign does not.
inline std::vector<Cell> cellsOfThings(const Level& level) {
    std::vector<Cell> cells;
    for (const Thing& thing : level.things)
        if (thing.cell != kNoCell && thing.type != kSignType)
            cells.push_back(thing.cell);
    return cells;
}

} // namespace coil
