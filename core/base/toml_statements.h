#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coil {

/// A header, an entry, or all the blank lines and comments between two of those. Its three parts together are
/// every byte of it. toml++ forgets comments and spelling, so a file is edited in this form.
struct TomlStatement {
    enum class Sort : std::uint8_t { Nothing, Header, Entry };

    Sort sort = Sort::Nothing;
    std::string key;  ///< Or a header's name, in canonical spelling.
    std::string lead; ///< Up to an entry's value, or all of a header.
    std::string value;
    std::string trail;         ///< Any blanks and comment, and the end of the line.
    std::string innerComments; ///< Those that lie within the value, as comments() gives them.

    /// A line for each, from its `#` to a line feed.
    std::string comments() const;
};

/// The text must be valid TOML, without a byte order mark.
std::vector<TomlStatement> splitStatements(std::string_view text);

} // namespace coil
