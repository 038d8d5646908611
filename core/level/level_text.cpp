#include "core/level/level_text.h"

#include "core/base/wording.h"
#include "core/level/drawn_map.h"
#include "core/level/level_file.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"

#include <toml++/toml.h>

#include <numeric>
#include <sstream>

namespace coil {
namespace {

std::string placeOf(const Level& level, Cell cell) {
    return textOf(level.surface.mapPoint(cell));
}

TomlEntry startSeats(const Level& level) {
    std::vector<int> seats(level.starts.size());
    std::iota(seats.begin(), seats.end(), 1);
    std::ranges::sort(seats, {}, [&level](int seat) {
        const MapPoint point = level.surface.mapPoint(level.starts[seat - 1].cell);
        return std::pair(point.y, point.x);
    });
    return {"start-seats", listOf(seats, [](int seat) { return std::to_string(seat); }),
            std::ranges::is_sorted(seats)};
}

std::string mapLiteral(const Level& level) {
    std::string text = "'''\n";
    for (const std::string& row : drawMap(level))
        text += row + '\n';
    return text + "'''";
}

TomlSection topSection(const Level& level) {
    const std::string surface =
        level.isDrawn ? std::string(nameOf(level.surface.shape())) : textOf(level.surface);
    TomlSection top{
        "",
        {{"format", std::to_string(kLevelFormat)},
         {"name", literalOf(level.name)},
         {"author", literalOf(level.author), level.author.empty()},
         {"description", literalOf(level.description), level.description.empty()},
         {"mode", literalOf(level.mode)},
         {"surface", literalOf(surface)},
         {"extra-rules", listOf(level.extraRules, [](const std::string& rule) { return literalOf(rule); }),
          level.extraRules.empty()}}};
    if (level.isDrawn)
        top.entries.insert(top.entries.end(), {startSeats(level), {"map", mapLiteral(level)}});
    return top;
}

void addValues(TomlSection& section, const SettingValues& values, std::span<const Setting* const> settings) {
    for (const Setting* setting : settings)
        if (values.contains(setting->name))
            section.entries.push_back(
                {std::string(setting->name), literalOf(*setting, valueOf(*setting, values))});
}

TomlSection warpSection(const Level& level, const Warp& warp) {
    return {"warp",
            {{"from", placeOf(level, warp.from)},
             {"to", placeOf(level, warp.to)},
             {"one-way", warp.oneWay ? "true" : "false", !warp.oneWay}},
            true};
}

TomlSection thingSection(const Level& level, const Thing& thing, const ThingSpec& spec) {
    TomlSection section{.name = thing.type, .isListed = true};
    if (!spec.nameKey.empty())
        section.entries.push_back({std::string(spec.nameKey), literalOf(thing.name)});
    if (spec.isPlaced())
        section.entries.push_back({std::string(kCellKey), placeOf(level, thing.cell)});
    if (!thing.route.empty())
        section.entries.push_back({std::string(spec.routeKey), listOf(thing.route, [&level](Cell cell) {
                                       return placeOf(level, cell);
                                   })});
    if (!thing.text.empty())
        section.entries.push_back({std::string(spec.textKey), literalOf(thing.text)});
    addValues(section, thing.values, spec.settings);
    return section;
}

} // namespace

std::string literalOf(std::string_view text) {
    std::ostringstream literal;
    literal << toml::toml_formatter(toml::value(std::string(text)),
                                    toml::format_flags::allow_unicode_strings);
    return literal.str();
}

std::string literalOf(const Setting& setting, int value) {
    const std::string text = textOfValue(setting, value);
    return setting.type == SettingType::Flag || parseThousandths(text) ? text : literalOf(text);
}

std::vector<TomlSection> sectionsOf(const Level& level, std::span<const Setting* const> settings,
                                    std::span<const ThingSpec* const> things) {
    std::vector<TomlSection> sections;
    sections.push_back(topSection(level));
    for (const Warp& warp : level.warps)
        sections.push_back(warpSection(level, warp));
    for (const Thing& thing : level.things)
        sections.push_back(thingSection(level, thing, *findThing(things, thing.type)));
    addValues(sections.emplace_back(TomlSection{"rules"}), level.settings, settings);
    return sections;
}

} // namespace coil
