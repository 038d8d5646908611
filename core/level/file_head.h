#pragma once

#include "core/base/toml_reader.h"

// What Coil's TOML files begin with. These throw Refusal.

namespace coil {

struct FileKeys {
    std::vector<std::string_view> onTop; ///< Written above all tables.
    std::vector<std::string_view> tables;
    std::vector<std::string> alsoInTables; ///< Those on top that a table has too, as "monster-kind.name".
    std::string_view advice;               ///< On any other key.
};

/// Requires a `format` up to the newest, and then allows only the given keys.
void checkHead(const TomlTable& root, int newestFormat, const FileKeys& keys);
/// One short line, without blanks round it. It may be empty.
std::string readName(const TomlValue& value);
/// A text of some length on one line: each run of blanks and line breaks becomes a space. `what` names it in
/// the refusal of one that is too long.
std::string asParagraph(std::string_view text, std::string_view what);
std::string readParagraph(const TomlValue& value);
/// The name of a file without its folder and ending, as readName() would take it.
std::string titleOfFile(const std::string& file);
/// The `name`, or else that of the file.
std::string readTitle(const TomlTable& root, const std::string& file);

} // namespace coil
