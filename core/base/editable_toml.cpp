#include "core/base/editable_toml.h"

#include "core/base/text_lines.h"

#include <algorithm>
#include <utility>

namespace coil {
namespace {

using Sort = TomlStatement::Sort;
using Sections = std::span<const TomlSection>;

constexpr std::string_view kWhiteSpace = " \t\r\n";

std::string withLineEnds(std::string_view text, std::string_view lineEnd) {
    std::string result;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n')) {
        result.append(text.substr(0, at)).append(lineEnd);
        text.remove_prefix(at + 1);
    }
    return result.append(text);
}

const TomlEntry* findEntry(const TomlSection& section, std::string_view key) {
    const auto found = std::ranges::find(section.entries, key, &TomlEntry::key);
    return found == section.entries.end() ? nullptr : &*found;
}

/// For each of `after`, the index of the one in `before` that it has come from, or -1. The indices rise.
std::vector<int> findOrigins(Sections before, Sections after) {
    std::vector<int> origins(after.size(), -1);
    auto next = before.begin();
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (const auto same = std::find(next, before.end(), after[index]); same != before.end()) {
            origins[index] = static_cast<int>(same - before.begin());
            next = same + 1;
        }
    }

    // Each of the others takes the likest table that lies between its neighbours' own.
    for (int first = 0, index = 0; index < std::ssize(after); ++index) {
        if (origins[index] < 0) {
            const auto later =
                std::find_if(origins.begin() + index, origins.end(), [](int at) { return at >= 0; });
            std::ptrdiff_t best = -1;
            for (int at = first; at < (later == origins.end() ? std::ssize(before) : *later); ++at) {
                const auto shared = std::ranges::count_if(before[at].entries, [&](const TomlEntry& entry) {
                    return std::ranges::count(after[index].entries, entry) > 0;
                });
                if (before[at].name == after[index].name && shared > best) {
                    best = shared;
                    origins[index] = at;
                }
            }
        }
        first = std::max(first, origins[index] + 1);
    }
    return origins;
}

} // namespace

TomlStatement* EditableToml::Table::find(std::string_view key) {
    const auto found = std::ranges::find_if(statements, [key](const TomlStatement& statement) {
        return statement.sort == Sort::Entry && statement.key == key;
    });
    return found == statements.end() ? nullptr : &*found;
}

EditableToml::EditableToml(std::string_view text)
    : m_byteOrderMark(text.starts_with(kByteOrderMark) ? kByteOrderMark : ""),
      m_lineEnd(text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n"),
      m_ending(text.substr(text.find_last_not_of(kWhiteSpace) + 1)),
      m_tables(1) {
    for (TomlStatement& statement : splitStatements(text.substr(m_byteOrderMark.size()))) {
        if (statement.sort == Sort::Header)
            m_tables.push_back({statement.key});
        m_tables.back().statements.push_back(std::move(statement));
    }
    if (!text.ends_with('\n'))
        m_tables.back().statements.back().trail += m_lineEnd;
}

std::string EditableToml::text() const {
    std::string text(m_byteOrderMark);
    for (const Table& table : m_tables)
        for (const TomlStatement& statement : table.statements)
            text.append(statement.lead).append(statement.value).append(statement.trail);
    text.erase(text.find_last_not_of(kWhiteSpace) + 1);
    return text + m_ending;
}

std::string EditableToml::commentLines() const {
    std::string lines;
    for (const Table& table : m_tables)
        for (const TomlStatement& statement : table.statements)
            lines += statement.comments();
    return lines;
}

void EditableToml::amend(Table& table, const TomlSection& before, const TomlSection& after) const {
    for (const TomlEntry& old : before.entries)
        if (TomlStatement* statement = table.find(old.key); statement && !findEntry(after, old.key))
            remove(*statement);

    // A new key goes below the one that comes before it, or else below the header.
    auto below = std::ranges::find_if(table.statements,
                                      [](const TomlStatement& s) { return s.sort != Sort::Nothing; });
    for (const TomlEntry& entry : after.entries) {
        const TomlEntry* old = findEntry(before, entry.key);
        const bool hasChanged = !old || *old != entry;
        if (TomlStatement* statement = table.find(entry.key)) {
            if (hasChanged)
                replace(*statement, entry.value);
            below = table.statements.begin() + (statement - table.statements.data());
        } else if (hasChanged && !entry.isImplied) {
            below = table.statements.insert(below + 1, verbatim(textOf(entry)));
        }
    }
}

EditableToml::Table& EditableToml::amendList(Table& above, Sections before, Sections after) {
    std::vector<Table*> tables;
    for (Table& table : m_tables)
        if (std::ranges::find(before, table.name, &TomlSection::name) != before.end())
            tables.push_back(&table);
    if (tables.size() != before.size())
        return above;

    const std::vector<int> origins = findOrigins(before, after);
    for (int index = 0; index < std::ssize(tables); ++index)
        if (std::ranges::count(origins, index) == 0)
            remove(*tables[index]);
    Table* last = &above;
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (origins[index] < 0)
            addBelow(*last, after[index]);
        else
            amend(*(last = tables[origins[index]]), before[origins[index]], after[index]);
    }
    return *last;
}

void EditableToml::remove(Table& table) const {
    for (TomlStatement& statement : table.statements)
        if (statement.sort != Sort::Nothing)
            remove(statement);
    const auto isBlank = [](const TomlStatement& s) {
        return trimmed(s.lead).empty() && trimmed(s.trail).empty();
    };
    if (std::ranges::all_of(table.statements, isBlank))
        table.statements.clear();
}

void EditableToml::addBelow(Table& table, const TomlSection& section) const {
    const auto last =
        std::find_if(table.statements.rbegin(), table.statements.rend(),
                     [](const TomlStatement& statement) { return statement.sort != Sort::Nothing; });
    table.statements.insert(last.base(), verbatim(textOf(section)));
}

TomlStatement EditableToml::verbatim(std::string_view text) const {
    return {.sort = Sort::Entry, .lead = withLineEnds(text, m_lineEnd)};
}

void EditableToml::replace(TomlStatement& statement, std::string_view value) const {
    statement.lead.insert(0, withLineEnds(std::exchange(statement.innerComments, {}), m_lineEnd));
    statement.value = withLineEnds(value, m_lineEnd);
}

void EditableToml::remove(TomlStatement& statement) const {
    statement = verbatim(statement.comments());
}

} // namespace coil
