#pragma once

#include "core/level/thing_spec.h"

// Writes what parseLevelFile() reads.

namespace coil {

/// A TOML string in quotes.
std::string literalOf(std::string_view text);
/// A setting's value as TOML: a number or flag bare, and a word in quotes.
std::string literalOf(const Setting& setting, int value);

/// A whole level file. `settings` and `things` must declare all that the level holds.
std::string levelText(const Level& level, std::span<const Setting* const> settings,
                      std::span<const ThingSpec* const> things);

} // namespace coil
