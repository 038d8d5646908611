#include "core/base/toml_reader.h"

#include "core/base/text_lines.h"
#include "core/base/toml_advice.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace coil {
namespace {

constexpr int kMaxKeyDots = 64;
constexpr int kMaxValues = 50'000;

/// How often a mark follows something that could be part of a key. In a drawn map it hardly ever does.
std::ptrdiff_t countAfterKeys(std::string_view line, char mark) {
    std::ptrdiff_t count = 0;
    for (char last = ' '; const char character : line) {
        count += character == mark && (std::isalnum(static_cast<unsigned char>(last)) || last == '-' ||
                                       last == '_' || last == '"' || last == '\'');
        if (character != ' ' && character != '\t')
            last = character;
    }
    return count;
}

/// toml++ recurses once for each part of a dotted key, and needs far more memory for a value than its text.
/// A key ends at `=` or `]` on its own line, and each value has a mark, which bounds both without parsing.
void checkComplexity(std::string_view text, const std::string& file) {
    SourcePlace place{file};
    for (std::ptrdiff_t values = 0; !text.empty(); ++place.line) {
        const std::string_view line = trimmed(takeLine(text));
        const bool mayEndText = line.find_first_of("'\"") != std::string_view::npos;
        if (line.starts_with('#') && !mayEndText)
            continue;
        const std::string_view keys = line.substr(0, line.find_last_of("=]") + 1);
        if (countAfterKeys(keys, '.') > kMaxKeyDots)
            place.refuse("the keys on this line are nested too deeply");
        values += countAfterKeys(keys, '=') + std::ranges::count(line, ',') + std::ranges::count(keys, ']');
        if (values > kMaxValues)
            place.refuse("the file has more than " + std::to_string(kMaxValues) + " values");
    }
}

} // namespace

toml::table parseToml(std::string_view text, const std::string& file) {
    checkPlainText(text, file);
    checkComplexity(text, file);
    try {
        return toml::parse(text, std::string_view(file));
    } catch (const toml::parse_error& error) {
        SourcePlace{file, static_cast<int>(error.source().begin.line)}.refuse("this is not valid TOML: " +
                                                                              adviceOn(error, text));
    }
}

SourcePlace TomlValue::place() const {
    const toml::source_region& source = m_node->source();
    return {source.path ? *source.path : "", static_cast<int>(source.begin.line)};
}

void TomlValue::demand(const std::string& expected) const {
    place().refuse(inQuotes(m_key) + " must be " + expected);
}

const std::string& TomlValue::text() const {
    if (!m_node->is_string())
        demand("text in quotes");
    return m_node->as_string()->get();
}

SourcePlace TomlValue::placeOfText() const {
    const auto linesSpanned = static_cast<int>(m_node->source().end.line - m_node->source().begin.line);
    return place().below(linesSpanned > std::ranges::count(text(), '\n') ? 1 : 0);
}

int TomlValue::integer() const {
    const auto number = parseInteger<int>(spelling());
    if (!number)
        demand("a whole number, not " + inQuotes(spelling()));
    return *number;
}

bool TomlValue::flag() const {
    if (!m_node->is_boolean())
        demand("true or false, without quotes");
    return m_node->as_boolean()->get();
}

std::string TomlValue::spelling() const {
    if (const auto* number = m_node->as_floating_point())
        return textOfReal(number->get());
    if (const auto* number = m_node->as_integer())
        return std::to_string(number->get());
    if (m_node->is_boolean())
        return flag() ? "true" : "false";
    if (!m_node->is_string())
        demand("one number or word");
    return text();
}

std::vector<TomlValue> TomlValue::items() const {
    if (!m_node->is_array())
        return {*this};
    std::vector<TomlValue> items;
    for (const toml::node& item : *m_node->as_array())
        items.emplace_back(item, m_key);
    return items;
}

TomlTable::TomlTable(const TomlValue& table) : m_place(table.place()) {
    if (!table.node().is_table())
        table.demand("a table of keys and values");
    for (const auto& [key, node] : *table.node().as_table())
        m_values.emplace_back(node, canonicalName(key.str()));
    std::ranges::sort(m_values, std::less(),
                      [](const TomlValue& value) { return value.node().source().begin; });
    std::set<std::string_view> seen;
    for (const TomlValue& value : m_values)
        if (!seen.insert(value.key()).second)
            value.place().refuse(inQuotes(value.key()) + " is given twice");
}

void TomlTable::allowOnly(const std::vector<std::string_view>& keys, std::string_view advice) const {
    for (const TomlValue& value : m_values) {
        if (std::ranges::count(keys, value.key()) > 0)
            continue;
        const std::string cause = unknownName("key", value.key(), keys);
        value.place().refuse(advice.empty() || cause.ends_with('?') ? cause
                                                                    : cause + "; " + std::string(advice));
    }
}

void TomlTable::refuseBelowTables(const std::vector<std::string_view>& keys,
                                  const std::vector<std::string>& exceptions) const {
    for (const TomlValue& tables : m_values) {
        const std::string header =
            tables.node().is_array() ? "[[" + tables.key() + "]]" : '[' + tables.key() + ']';
        for (const TomlValue& table : tables.items()) {
            if (!table.node().is_table())
                continue;
            for (const TomlTable inner(table); const TomlValue& value : inner.values())
                if (std::ranges::count(keys, value.key()) > 0 &&
                    std::ranges::count(exceptions, tables.key() + '.' + value.key()) == 0)
                    value.place().refuse(
                        "move " + inQuotes(value.key()) + " above " + header +
                        " and all other tables: every key below a table's header belongs to it");
        }
    }
}

const TomlValue* TomlTable::find(std::string_view key) const {
    const auto found = std::ranges::find(m_values, key, &TomlValue::key);
    return found == m_values.end() ? nullptr : &*found;
}

const TomlValue& TomlTable::require(const std::string& key, const std::string& example) const {
    const TomlValue* value = find(key);
    if (!value)
        m_place.refuse(inQuotes(key) + " is missing; add a line such as " + key + " = " + example);
    return *value;
}

} // namespace coil
