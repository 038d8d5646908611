#include "core/edit/amend_level_text.h"

#include "core/base/editable_toml.h"
#include "core/base/wording.h"
#include "core/level/drawn_map.h"
#include "core/level/level_text.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

using Table = EditableToml::Table;
using Sections = std::span<const TomlSection>;

/// Writes a level's cells over those of a map of the same size, and leaves its indents and blank lines alone.
/// False if the map's rows are not lines of the file.
bool redrawMap(std::string& literal, const Level& level) {
    constexpr std::size_t kFence = 3;
    if (!literal.starts_with("'''") && !literal.starts_with(R"(""")"))
        return false;
    std::string_view rest = std::string_view(literal).substr(kFence, literal.size() - 2 * kFence);
    for (const std::string& row : drawMap(level)) {
        std::string_view old;
        while (old.empty() && !rest.empty())
            old = trimmed(takeLine(rest));
        const std::string_view cells = trimmed(row);
        if (std::ssize(old) == level.surface.mapWidth()) // the corners of a net may be filled in
            old = old.substr(row.size() - cells.size(), cells.size());
        if (old.size() != cells.size())
            return false;
        std::ranges::copy(cells, literal.begin() + (old.data() - literal.data()));
    }
    return true;
}

void amendTop(EditableToml& toml, const Level& old, const Level& level, TomlSection before,
              TomlSection after) {
    Table& top = toml.tables().front();
    const auto valueIn = [](TomlSection& section, std::string_view key) -> std::string& {
        return std::ranges::find(section.entries, key, &TomlEntry::key)->value;
    };
    if (old.isDrawn && level.isDrawn && old.surface == level.surface &&
        redrawMap(top.find("map")->value, level))
        valueIn(before, "map") = valueIn(after, "map");
    // The file may say more than it need: a size beside a drawn map, or a rule that its mode has anyway.
    if (old.surface != level.surface && top.find("surface")->value.find(':') != std::string::npos)
        valueIn(after, "surface") = literalOf(textOf(level.surface));
    if (old.mode != level.mode && top.find("extra-rules"))
        valueIn(before, "extra-rules").clear();
    toml.amend(top, before, after);
}

void amendRules(EditableToml& toml, Table& above, const TomlSection& before, const TomlSection& after) {
    const auto table = std::ranges::find(toml.tables(), after.name, &Table::name);
    if (before == after)
        return;
    if (table == toml.tables().end())
        toml.addBelow(above, after);
    else if (after.entries.empty())
        toml.remove(*table);
    else
        toml.amend(*table, before, after);
}

std::string amended(EditableToml toml, const Level& old, const Level& level) {
    const std::vector<TomlSection> before = sectionsOf(old, declaredSettings(old), thingBook());
    const std::vector<TomlSection> after = sectionsOf(level, declaredSettings(level), thingBook());
    const auto warpsIn = [](Sections all, const Level& of) { return all.subspan(1, of.warps.size()); };
    const auto thingsIn = [](Sections all, const Level& of) {
        return all.subspan(1 + of.warps.size(), of.things.size());
    };

    amendTop(toml, old, level, before.front(), after.front());
    Table& top = toml.tables().front();
    Table& lastWarp = toml.amendList(top, warpsIn(before, old), warpsIn(after, level));
    // New things must precede those that stay, and a person may have put the warps last.
    Table& lastThing =
        toml.amendList(old.things.empty() ? lastWarp : top, thingsIn(before, old), thingsIn(after, level));
    amendRules(toml, *std::max(&lastWarp, &lastThing), before.back(), after.back());
    return toml.text();
}

bool readsAs(std::string_view text, const std::string& file, const Level& level) {
    try {
        return readLevel(text, file) == level;
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

std::string amendLevelText(std::string_view text, const std::string& file, const Level& level) {
    std::string result;
    if (!text.empty()) {
        const Level old = readLevel(text, file);
        if (old == level)
            return std::string(text);
        const EditableToml toml(text);
        result = amended(toml, old, level);
        if (readsAs(result, file, level))
            return result;

        // Inline tables and dotted keys cannot be amended line by line.
        result = toml.commentLines();
    }
    result += writeLevel(level);
    readLevel(result, file); // refuses a level beyond the limits of a file, which could not be opened again
    return result;
}

} // namespace coil
