#include "core/edit/things.h"

#include "core/base/wording.h"
#include "core/edit/pieces.h"
#include "core/level/level_check.h"
#include "core/level/level_file.h"
#include "core/level/setting_text.h"
#include "core/modes/modes.h"

#include <set>
#include <utility>

namespace coil {
namespace {

bool mayTake(const Level& level, const ThingSpec& spec, const std::string& name) {
    return std::ranges::count(spec.names(level), name) > 0;
}

void requireKnownName(const Level& level, const ThingSpec& spec, const std::string& name) {
    if (!spec.names || mayTake(level, spec, name))
        return;
    const std::vector<std::string> names = spec.names(level);
    throw Refusal(names.empty() ? worded(Phrase("Edits", "a %1 needs a %2, and the level has none yet"),
                                         wordedName(spec.type), wordedName(spec.nameKey))
                                : unknownName(spec.nameKey, name, namesOf(names, std::identity())));
}

std::string checkedName(const ThingSpec& spec, std::string_view typed) {
    std::string name = canonicalName(typed);
    if (name.empty() || !isOneShortLine(name))
        throw Refusal(worded(Phrase("Edits", "the %1 of a %2 must be one line of 1 to %3 bytes"),
                             wordedName(spec.nameKey), wordedName(spec.type), kMaxNameBytes));
    return name;
}

} // namespace

const ThingSpec& specOf(const Level& level, std::string_view type) {
    const ThingSpec* spec = findThing(thingBook(), type);
    if (!spec)
        throw Refusal(unknownName("thing", type, namesOf(thingBook(), &ThingSpec::type)));
    if (!usesRule(level, ruleOf(*spec)))
        throw Refusal(worded(Phrase("Edits", "a %1 needs the rule %2"), wordedName(type),
                             inQuotes(wordedName(ruleOf(*spec).name))));
    return *spec;
}

int addThing(Level& level, std::string_view type, Cell cell, Symmetry symmetry) {
    const ThingSpec& spec = specOf(level, type);
    Thing thing{.type = std::string(type), .cell = spec.isPlaced() ? cell : kNoCell};
    if (givesName(spec))
        thing.name = type;
    else if (const auto names = spec.names ? spec.names(level) : std::vector<std::string>(); !names.empty())
        thing.name = names.front();
    return addThing(level, std::move(thing), symmetry);
}

int addThing(Level& level, Thing thing, Symmetry symmetry) {
    const ThingSpec& spec = specOf(level, thing.type);
    std::vector<Thing> things;
    std::vector<Cell> cells;
    if (!spec.isPlaced())
        things.push_back(std::move(thing));
    else
        for (int number = 0; number < copyCount(level.surface, symmetry); ++number) {
            const auto mirrored = [&](Cell cell) {
                return symmetricPose(level.surface, symmetry, number, {cell}).cell;
            };
            if (std::ranges::count(cells, mirrored(thing.cell)) > 0)
                continue;
            Thing& copy = things.emplace_back(thing);
            copy.cell = cells.emplace_back(mirrored(thing.cell));
            std::ranges::transform(thing.route, copy.route.begin(), mirrored);
        }

    Level edited = level;
    if (spec.isPlaced())
        makeRoom(edited, cells);
    const auto first = static_cast<int>(edited.things.size());
    for (Thing& added : things) {
        requireKnownName(edited, spec, added.name);
        if (givesName(spec))
            added.name = unusedName(edited, added.type, added.name);
        appendThing(edited, std::move(added));
    }
    level = std::move(edited);
    return first;
}

void appendThing(Level& level, Thing thing) {
    const ThingSpec& spec = specOf(level, thing.type);
    if (std::ranges::count(level.things, thing.type, &Thing::type) >= spec.limit)
        throw Refusal(worded(Phrase("Edits", "a level holds at most %1 of the type %2"), spec.limit,
                             wordedName(thing.type)));
    thing.name = spec.nameKey.empty() ? "" : checkedName(spec, thing.name);
    if (spec.needsEverySetting)
        for (const Setting* setting : spec.settings)
            thing.values.emplace(setting->name, setting->standard);
    level.things.push_back(std::move(thing));
}

void removeThing(Level& level, int index) {
    level.things.erase(level.things.begin() + index);
    dropThingsWithUnknownNames(level);
}

std::vector<std::string> dropThingsWithUnknownNames(Level& level) {
    std::vector<std::string> dropped;
    for (const ThingSpec* spec : thingBook()) {
        if (!spec->names)
            continue;
        const std::vector<std::string> names = spec->names(level);
        std::erase_if(level.things, [&](const Thing& thing) {
            if (thing.type != spec->type || std::ranges::count(names, thing.name) > 0)
                return false;
            const std::string type = wordedName(thing.type);
            dropped.push_back(worded(Phrase("Edits", "%1: there is no %2 %3"),
                                     spec->isPlaced() ? placedName(type, level.surface, thing.cell) : type,
                                     wordedName(spec->nameKey), inQuotes(thing.name)));
            return true;
        });
    }
    return dropped;
}

std::string unusedName(const Level& level, std::string_view type, std::string_view name) {
    std::set<std::string_view> used;
    for (const Thing& thing : level.things)
        if (thing.type == type)
            used.insert(thing.name);
    const std::string stem(name.substr(0, name.find_last_not_of("-0123456789") + 1));
    std::string unused(name);
    for (int number = 2; used.contains(unused); ++number)
        unused = stem + '-' + std::to_string(number);
    return unused;
}

void setThingValue(Level& level, int index, std::string_view setting, std::string_view value) {
    Thing& thing = level.things[index];
    const std::span settings = specOf(level, thing.type).settings;
    const auto found = std::ranges::find(settings, canonicalName(setting), &Setting::name);
    if (found == settings.end())
        throw Refusal(unknownName("setting", setting, namesOf(settings, &Setting::name)));
    thing.values.insert_or_assign(std::string((*found)->name), parseValue(**found, value));
}

void setThingName(Level& level, int index, std::string_view name) {
    Thing& thing = level.things[index];
    const ThingSpec& spec = specOf(level, thing.type);
    if (spec.nameKey.empty())
        throw Refusal("a " + thing.type + " has no name");
    const std::string fresh = checkedName(spec, name);
    requireKnownName(level, spec, fresh);
    const std::string old = std::exchange(thing.name, fresh);
    for (Thing& other : level.things)
        if (const ThingSpec& follower = specOf(level, other.type);
            other.name == old && follower.names && !mayTake(level, follower, old))
            other.name = fresh;
}

void setThingText(Level& level, int index, std::string_view text) {
    Thing& thing = level.things[index];
    text = trimmed(text);
    if (!isOneShortLine(text))
        throw Refusal(worded(Phrase("Edits", "the text of a %1 must be one line of at most %2 bytes"),
                             wordedName(thing.type), kMaxNameBytes));
    thing.text = text;
}

void extendRoute(Level& level, int index, Cell cell) {
    Thing& thing = level.things[index];
    if (specOf(level, thing.type).routeKey.empty())
        throw Refusal(worded(Phrase("Edits", "a %1 has no route"), wordedName(thing.type)));
    if (!isWalkable(level.tiles[cell]))
        level.tiles[cell] = Tile::Floor;
    thing.route.push_back(cell);
}

} // namespace coil
