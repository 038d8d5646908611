#pragma once

#include "core/base/toml_reader.h"

// What Coil's TOML files begin with. These throw Refusal.

namespace coil {

/// Requires a `format` up to the newest, and then allows only the given keys.
void checkHead(const TomlTable& root, int newestFormat, const std::vector<std::string_view>& keys);
/// One short line, without blanks round it. It may be empty.
std::string readName(const TomlValue& value);
/// The `name`, or else that of the file.
std::string readTitle(const TomlTable& root, const std::string& file);

} // namespace coil
