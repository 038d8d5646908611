#pragma once

#include "core/base/toml_section.h"
#include "core/level/thing_spec.h"

// Writes what parseLevelFile() reads.

namespace coil {

/// A TOML string in quotes.
std::string literalOf(std::string_view text);
/// A setting's value as TOML: a number or flag bare, and a word in quotes.
std::string literalOf(const Setting& setting, int value);

/// The top, each warp, each thing, and `[rules]` even if it is empty. `settings` and `things` must declare
/// all that the level holds.
std::vector<TomlSection> sectionsOf(const Level& level, std::span<const Setting* const> settings,
                                    std::span<const ThingSpec* const> things);

} // namespace coil
