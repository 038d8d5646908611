#pragma once

#include "core/level/setting.h"

#include <optional>

namespace coil {

/// Reads a value as it is typed in a level file or after `--set`. Throws Refusal.
int parseValue(const Setting& setting, std::string_view text);
/// What parseValue() reads back as the same value: its name, if it has one.
std::string textOfValue(const Setting& setting, int value);
/// What the setting takes, such as "1 to 8" or "lawn or glow".
std::string allowedValues(const Setting& setting);

/// True, on, yes or 1 in any case, or their opposites. Empty for anything else.
std::optional<bool> parseFlag(std::string_view text);
/// "7.5" is 7500. Empty unless the text is a number, not negative, with at most three decimals that count.
std::optional<std::int64_t> parseThousandths(std::string_view text);

} // namespace coil
