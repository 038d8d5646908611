#pragma once

#include <string>
#include <vector>

namespace coil {

struct TomlEntry {
    std::string key;
    std::string value;      ///< As TOML.
    bool isImplied = false; ///< It goes without saying, and is not written.

    bool operator==(const TomlEntry&) const = default;
};

/// One table of a file, as it would be written afresh.
struct TomlSection {
    std::string name; ///< Empty for the keys above all tables.
    std::vector<TomlEntry> entries;
    bool isListed = false; ///< One of several, as in `[[warp]]`.

    bool operator==(const TomlSection&) const = default;
};

/// A line, with its line feed. Empty for an implied entry.
inline std::string textOf(const TomlEntry& entry) {
    return entry.isImplied ? "" : entry.key + " = " + entry.value + '\n';
}

/// A table begins with a blank line. A single one without entries is left out.
inline std::string textOf(const TomlSection& section) {
    std::string text;
    if (section.isListed)
        text = "\n[[" + section.name + "]]\n";
    else if (!section.name.empty() && !section.entries.empty())
        text = "\n[" + section.name + "]\n";
    for (const TomlEntry& entry : section.entries)
        text += textOf(entry);
    return text;
}

/// A whole file.
inline std::string textOf(const std::vector<TomlSection>& sections) {
    std::string text;
    for (const TomlSection& section : sections)
        text += textOf(section);
    return text;
}

/// A list on one line. `write(item)` gives each item as TOML.
template <class Range, class Write>
std::string listOf(const Range& items, Write write) {
    std::string list;
    for (const auto& item : items)
        list += (list.empty() ? "" : ", ") + write(item);
    return '[' + list + ']';
}

} // namespace coil
