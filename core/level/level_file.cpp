#include "core/level/level_file.h"

#include "core/base/wording.h"
#include "core/level/drawn_map.h"
#include "core/level/file_head.h"
#include "core/level/level_text.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"

#include <algorithm>

namespace coil {
namespace {

constexpr std::string_view kWhereSettingsGo = "the settings of rules go below [rules]";

void readSurface(LevelFile& file, const TomlTable& root) {
    const TomlValue& surface = root.require("surface", "\"plane\"");
    const std::string& text = surface.text();
    const Shape shape = surface.place().prefixRefusals([&text] { return parseShape(text); });
    const TomlValue* map = root.find("map");
    if (map)
        file.firstRow = readDrawnMap(file.layout, shape, map->text(), map->placeOfText(),
                                     map->placeOfText().line == map->place().line);
    if (text.find(':') == std::string::npos) {
        if (!map)
            surface.place().refuse("there is no map; draw one above any [table], or give the surface a size");
        return;
    }
    const Surface stated = surface.place().prefixRefusals([&text] { return parseSurface(text); });
    if (map && stated != file.layout.surface)
        surface.place().refuse("the map is " + textOf(file.layout.surface) + ", not " + textOf(stated));
    file.layout.surface = stated;
}

void seatStarts(Level& level, const TomlValue& seats) {
    const std::vector<TomlValue> numbers = seats.items();
    std::vector<Pose> bySeat(level.starts.size());
    const std::string expected =
        "a list of the seats 1 to " + std::to_string(bySeat.size()) + ", one for each start on the map";
    if (numbers.size() != bySeat.size())
        seats.demand(expected);
    for (std::size_t start = 0; start < numbers.size(); ++start) {
        const int seat = numbers[start].integer();
        if (seat < 1 || seat > std::ssize(bySeat) || bySeat[seat - 1].cell != kNoCell)
            seats.demand(expected);
        bySeat[seat - 1] = level.starts[start];
    }
    level.starts = bySeat;
}

Cell readCell(const Surface& surface, const TomlValue& value) {
    const std::vector<TomlValue> numbers = value.items();
    if (numbers.size() != 2)
        value.demand("a place on the map, as [x, y]");
    const MapPoint point{numbers[0].integer(), numbers[1].integer()};
    return value.place().prefixRefusals([&] { return checkedCell(surface, point); });
}

/// Null for bare floor.
const char* occupantOf(const Level& level, Cell cell) {
    if (level.tiles[cell] != Tile::Floor)
        return isRaised(level.tiles[cell]) ? "a wall" : "another kind of floor";
    if (std::ranges::count(level.starts, cell, &Pose::cell) > 0)
        return "a start";
    if (std::ranges::count(level.food, cell) > 0)
        return "food";
    if (std::ranges::any_of(level.warps, [cell](Warp warp) { return warp.from == cell || warp.to == cell; }))
        return "another warp";
    return nullptr;
}

Cell readBareCell(const Level& level, const TomlValue& value) {
    const Cell cell = readCell(level.surface, value);
    if (const char* occupant = occupantOf(level, cell))
        value.place().refuse(textOf(level.surface.mapPoint(cell)) + " must be bare floor, but holds " +
                             occupant);
    return cell;
}

int readSetting(const Setting& setting, const TomlValue& value) {
    const std::string spelling = value.spelling();
    return value.place().prefixRefusals([&] { return parseValue(setting, spelling); });
}

void addWarp(Level& level, const TomlValue& entry) {
    if (std::ssize(level.warps) == kMaxWarps)
        entry.place().refuse("the level has more than " + std::to_string(kMaxWarps) + " warps");
    const TomlTable table(entry);
    table.allowOnly({"from", "to", "one-way"}, kWhereSettingsGo);
    constexpr Setting kOneWay{.name = "one-way", .type = SettingType::Flag};
    const TomlValue* oneWay = table.find(kOneWay.name);
    const Warp warp{readBareCell(level, table.require("from", "[2, 3]")),
                    readBareCell(level, table.require("to", "[9, 3]")),
                    oneWay && readSetting(kOneWay, *oneWay) != 0};
    if (warp.from == warp.to)
        entry.place().refuse("both ends of this warp are on one cell");
    level.warps.push_back(warp);
}

LevelFile::Entry entryOf(const TomlValue& value) {
    return {value.key(), value.spelling(), value.place()};
}

std::string readThingName(const TomlValue& value) {
    std::string name = canonicalName(readName(value));
    if (name.empty())
        value.demand("a name");
    return name;
}

Thing readThing(const Surface& surface, const ThingSpec& spec, const TomlTable& table) {
    std::vector<std::string_view> keys = namesOf(spec.settings, &Setting::name);
    for (const std::string_view key :
         {spec.isPlaced() ? kCellKey : "", spec.nameKey, spec.routeKey, spec.textKey})
        if (!key.empty())
            keys.push_back(key);
    table.allowOnly(keys, kWhereSettingsGo);

    Thing thing{.type = std::string(spec.type)};
    if (!spec.nameKey.empty())
        thing.name = readThingName(table.require(std::string(spec.nameKey), "\"name\""));
    if (spec.isPlaced())
        thing.cell = readCell(surface, table.require(std::string(kCellKey), "[2, 3]"));
    if (const TomlValue* route = spec.routeKey.empty() ? nullptr : table.find(spec.routeKey))
        for (const TomlValue& stop : route->items())
            thing.route.push_back(readCell(surface, stop));
    if (const TomlValue* text = spec.textKey.empty() ? nullptr : table.find(spec.textKey))
        thing.text = readName(*text);
    for (const Setting* setting : spec.settings) {
        const std::string key(setting->name);
        if (const TomlValue* value = spec.needsEverySetting
                                         ? &table.require(key, literalOf(*setting, setting->standard))
                                         : table.find(key))
            thing.values[key] = readSetting(*setting, *value);
    }
    return thing;
}

void addThings(LevelFile& file, const ThingSpec& spec, const TomlValue& tables) {
    if (spec.isPlaced() && !file.firstRow)
        tables.place().refuse(inQuotes(spec.type) + " needs a drawn map");
    for (int count = 0; const TomlValue& table : tables.items()) {
        if (++count > spec.limit)
            table.place().refuse("the level has more than " + std::to_string(spec.limit) + " [[" +
                                 std::string(spec.type) + "]] tables");
        file.layout.things.push_back(readThing(file.layout.surface, spec, TomlTable(table)));
        file.thingPlaces.push_back(table.place());
    }
}

/// TOML gathers the tables of each type. This puts them back in the order of the file.
void orderThings(LevelFile& file) {
    std::multimap<int, Thing> byLine;
    for (std::size_t index = 0; index < file.thingPlaces.size(); ++index)
        byLine.emplace(file.thingPlaces[index].line, std::move(file.layout.things[index]));
    for (std::size_t index = 0; auto& [line, thing] : byLine) {
        file.thingPlaces[index].line = line;
        file.layout.things[index++] = std::move(thing);
    }
}

} // namespace

LevelHeader parseLevelHeader(std::string_view text, const std::string& file) {
    const toml::table document = parseToml(text, file);
    const TomlTable root({document, file});
    return {readTitle(root, file), root.require("mode", "\"classic\"").spelling()};
}

LevelFile parseLevelFile(std::string_view text, const std::string& file,
                         std::span<const ThingSpec* const> things) {
    const toml::table document = parseToml(text, file);
    const TomlTable root({document, file});
    FileKeys keys{.onTop = {"format", "name", "author", "description", "mode", "surface", "map",
                            "start-seats", "extra-rules"},
                  .tables = {"warp", "rules"},
                  .advice = kWhereSettingsGo};
    for (const ThingSpec* spec : things) {
        keys.tables.push_back(spec->type);
        keys.alsoInTables.push_back(std::string(spec->type).append(".").append(spec->nameKey));
    }
    checkHead(root, kLevelFormat, keys);

    LevelFile result{.layout = {.name = readTitle(root, file)},
                     .mode = entryOf(root.require("mode", "\"classic\""))};
    if (const TomlValue* author = root.find("author"))
        result.layout.author = readName(*author);
    if (const TomlValue* description = root.find("description"))
        result.layout.description = readParagraph(*description);
    readSurface(result, root);
    for (const std::string_view key : {"start-seats", "warp"})
        if (const TomlValue* value = root.find(key); value && !result.firstRow)
            value->place().refuse(inQuotes(key) + " needs a drawn map");
    if (const TomlValue* seats = root.find("start-seats"))
        seatStarts(result.layout, *seats);
    if (const TomlValue* warps = root.find("warp"))
        for (const TomlValue& warp : warps->items())
            addWarp(result.layout, warp);
    for (const ThingSpec* spec : things)
        if (const TomlValue* tables = root.find(spec->type))
            addThings(result, *spec, *tables);
    orderThings(result);
    if (const TomlValue* names = root.find("extra-rules"))
        std::ranges::transform(names->items(), std::back_inserter(result.extraRules), entryOf);
    if (const TomlValue* rules = root.find("rules"))
        std::ranges::transform(TomlTable(*rules).values(), std::back_inserter(result.settings), entryOf);
    return result;
}

} // namespace coil
