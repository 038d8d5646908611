#pragma once

#include <toml++/toml.h>

namespace coil {

/// What to do about a syntax error in `text`, if it is a common mistake. Otherwise the parser's own words.
std::string adviceOn(const toml::parse_error& error, std::string_view text);

} // namespace coil
