#include "core/level/level_text.h"

#include "core/level/drawn_map.h"
#include "core/level/level_file.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"
#include "core/level/wording.h"

#include <toml++/toml.h>

#include <numeric>
#include <sstream>

namespace coil {
namespace {

std::string line(std::string_view key, const std::string& value) {
    return std::string(key) + " = " + value + '\n';
}

template <class Range, class Write>
std::string listOf(const Range& items, Write write) {
    std::string list;
    for (const auto& item : items)
        list += (list.empty() ? "" : ", ") + write(item);
    return '[' + list + ']';
}

std::string placeOf(const Level& level, Cell cell) {
    return textOf(level.surface.mapPoint(cell));
}

/// Nothing while the seats follow the reading order.
std::string startSeatsLine(const Level& level) {
    std::vector<int> seats(level.starts.size());
    std::iota(seats.begin(), seats.end(), 1);
    std::ranges::sort(seats, {}, [&level](int seat) {
        const MapPoint point = level.surface.mapPoint(level.starts[seat - 1].cell);
        return std::pair(point.y, point.x);
    });
    return std::ranges::is_sorted(seats)
               ? ""
               : line("start-seats", listOf(seats, [](int seat) { return std::to_string(seat); }));
}

std::string mapLines(const Level& level) {
    std::string text = "map = '''\n";
    for (const std::string& row : drawMap(level))
        text += row + '\n';
    return text + "'''\n";
}

std::string valueLines(const SettingValues& values, std::span<const Setting* const> settings) {
    std::string text;
    for (const Setting* setting : settings)
        if (values.contains(setting->name))
            text += line(setting->name, literalOf(*setting, valueOf(*setting, values)));
    return text;
}

std::string warpTable(const Level& level, const Warp& warp) {
    return "\n[[warp]]\n" + line("from", placeOf(level, warp.from)) + line("to", placeOf(level, warp.to)) +
           (warp.oneWay ? line("one-way", "true") : "");
}

std::string thingTable(const Level& level, const Thing& thing, const ThingSpec& spec) {
    std::string text = "\n[[" + thing.type + "]]\n";
    if (!spec.nameKey.empty())
        text += line(spec.nameKey, literalOf(thing.name));
    if (spec.isPlaced())
        text += line(kCellKey, placeOf(level, thing.cell));
    if (!thing.route.empty())
        text +=
            line(spec.routeKey, listOf(thing.route, [&level](Cell cell) { return placeOf(level, cell); }));
    return text + valueLines(thing.values, spec.settings);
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

std::string levelText(const Level& level, std::span<const Setting* const> settings,
                      std::span<const ThingSpec* const> things) {
    std::string text = line("format", std::to_string(kLevelFormat)) + line("name", literalOf(level.name)) +
                       line("mode", literalOf(level.mode)) +
                       line("surface", literalOf(level.isDrawn ? std::string(nameOf(level.surface.shape()))
                                                               : textOf(level.surface)));
    if (!level.extraRules.empty())
        text += line("extra-rules",
                     listOf(level.extraRules, [](const std::string& rule) { return literalOf(rule); }));
    if (level.isDrawn)
        text += startSeatsLine(level) + mapLines(level);
    for (const Warp& warp : level.warps)
        text += warpTable(level, warp);
    for (const Thing& thing : level.things)
        text += thingTable(level, thing, *findThing(things, thing.type));
    if (!level.settings.empty())
        text += "\n[rules]\n" + valueLines(level.settings, settings);
    return text;
}

} // namespace coil
