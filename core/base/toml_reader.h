#pragma once

#include "core/base/source_place.h"

#include <toml++/toml.h>

#include <vector>

// Typed access to hand-written TOML. Whatever does not fit throws a Refusal with its file and line.

namespace coil {

toml::table parseToml(std::string_view text, const std::string& file);

/// A value in a parsed document, which must outlive it.
class TomlValue {
public:
    TomlValue(const toml::node& node, std::string key) : m_node(&node), m_key(std::move(key)) {}

    const toml::node& node() const { return *m_node; }
    const std::string& key() const { return m_key; }
    SourcePlace place() const;
    /// "KEY must be `expected`"
    [[noreturn]] void demand(const std::string& expected) const;

    const std::string& text() const;
    /// Where a text of several lines begins, which may be the line after its opening quotes.
    SourcePlace placeOfText() const;
    int integer() const;
    bool flag() const;
    /// A text, number or flag, spelt as on a command line.
    std::string spelling() const;
    /// The items of a list. Anything else counts as a list of one.
    std::vector<TomlValue> items() const;

private:
    const toml::node* m_node;
    std::string m_key;
};

/// A table whose keys are matched by their canonicalName().
class TomlTable {
public:
    explicit TomlTable(const TomlValue& table);

    /// In the order of the file.
    const std::vector<TomlValue>& values() const { return m_values; }
    /// Refuses any other key, with `advice` unless it looks misspelt.
    void allowOnly(const std::vector<std::string_view>& keys, std::string_view advice = {}) const;
    /// Refuses these keys in the tables within this one, where TOML puts all that is written below their
    /// headers. `exceptions`, such as "panel.destination", are those tables' own keys.
    void refuseBelowTables(const std::vector<std::string_view>& keys,
                           const std::vector<std::string>& exceptions = {}) const;
    /// Null when it is missing.
    const TomlValue* find(std::string_view key) const;
    /// `example` is a value to suggest when it is missing.
    const TomlValue& require(const std::string& key, const std::string& example) const;

private:
    SourcePlace m_place;
    std::vector<TomlValue> m_values;
};

} // namespace coil
