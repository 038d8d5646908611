#pragma once

#include "core/base/toml_section.h"
#include "core/base/toml_statements.h"

#include <span>

namespace coil {

/// The text of a TOML file while it is being amended. No amendment loses a comment.
/// Inline tables and dotted keys are not looked into, so read the result back to see that it took.
class EditableToml {
public:
    /// A header, if it has one, and the statements up to the next.
    struct Table {
        std::string name;
        std::vector<TomlStatement> statements;

        /// Null when it is missing.
        TomlStatement* find(std::string_view key);
    };

    /// The text must be valid TOML, and not empty.
    explicit EditableToml(std::string_view text);

    /// The first holds the keys above all headers. Amendments leave the list as it is.
    std::span<Table> tables() { return m_tables; }
    std::string text() const;
    /// A line for each comment, to head a file that is written afresh.
    std::string commentLines() const;

    /// Changes only the entries that differ. `before` is what the table says now.
    void amend(Table& table, const TomlSection& before, const TomlSection& after) const;
    /// Amends, removes and adds the `[[tables]]` that say `before`. New ones at the head of the list go below
    /// `above`. Returns the last table that stays, or else `above`.
    Table& amendList(Table& above, std::span<const TomlSection> before, std::span<const TomlSection> after);
    void remove(Table& table) const;
    /// Below the table's last key and all that was added there before.
    void addBelow(Table& table, const TomlSection& section) const;

private:
    /// A statement that is just this text, with the file's own line ends.
    TomlStatement verbatim(std::string_view text) const;
    void replace(TomlStatement& statement, std::string_view value) const;
    void remove(TomlStatement& statement) const;

    std::string_view m_byteOrderMark;
    std::string_view m_lineEnd;
    std::string m_ending; ///< The white space that the file ends in.
    std::vector<Table> m_tables;
};

} // namespace coil
