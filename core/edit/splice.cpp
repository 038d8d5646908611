#include "core/edit/splice.h"

#include "core/base/toml_draft.h"
#include "core/base/wording.h"
#include "core/level/drawn_map.h"
#include "core/level/level_text.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

using Table = TomlDraft::Table;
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

void amendTop(TomlDraft& draft, const Level& old, const Level& level, TomlSection before, TomlSection after) {
    Table& top = draft.tables().front();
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
    draft.amend(top, before, after);
}

void amendRules(TomlDraft& draft, Table& above, const TomlSection& before, const TomlSection& after) {
    const auto table = std::ranges::find(draft.tables(), after.name, &Table::name);
    if (before == after)
        return;
    if (table == draft.tables().end())
        draft.addBelow(above, after);
    else if (after.entries.empty())
        draft.remove(*table);
    else
        draft.amend(*table, before, after);
}

std::string amended(TomlDraft draft, const Level& old, const Level& level) {
    const std::vector<TomlSection> before = sectionsOf(old, declaredSettings(old), thingBook());
    const std::vector<TomlSection> after = sectionsOf(level, declaredSettings(level), thingBook());
    const auto warpsIn = [](Sections all, const Level& of) { return all.subspan(1, of.warps.size()); };
    const auto thingsIn = [](Sections all, const Level& of) {
        return all.subspan(1 + of.warps.size(), of.things.size());
    };

    amendTop(draft, old, level, before.front(), after.front());
    Table& top = draft.tables().front();
    Table& lastWarp = draft.amendList(top, warpsIn(before, old), warpsIn(after, level));
    // New things must precede those that stay, and a person may have put the warps last.
    Table& lastThing =
        draft.amendList(old.things.empty() ? lastWarp : top, thingsIn(before, old), thingsIn(after, level));
    amendRules(draft, *std::max(&lastWarp, &lastThing), before.back(), after.back());
    return draft.text();
}

bool says(std::string_view text, const std::string& file, const Level& level) {
    try {
        return readLevel(text, file) == level;
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

std::string spliceLevel(std::string_view text, const std::string& file, const Level& level) {
    std::string spliced;
    if (!text.empty()) {
        const Level old = readLevel(text, file);
        if (old == level)
            return std::string(text);
        const TomlDraft draft(text);
        spliced = amended(draft, old, level);
        if (says(spliced, file, level))
            return spliced;

        // Inline tables and dotted keys cannot be amended line by line.
        spliced = draft.commentLines();
    }
    spliced += writeLevel(level);
    readLevel(spliced, file); // refuses a level beyond the limits of a file, which could not be opened again
    return spliced;
}

} // namespace coil
