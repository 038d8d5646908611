#pragma once

#include "core/surface/geometry.h"

#include <charconv>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Reading the words that people type, and naming them in messages.

namespace coil {

std::string_view trimmed(std::string_view text);
/// Removes the first line from a text, and returns it without its line feed.
std::string_view takeLine(std::string_view& text);
/// At most `most` bytes from the start. It never cuts a character of UTF-8 in two.
std::string_view shortened(std::string_view text, std::size_t most);
/// The spelling that names are compared in: `Start_Length` becomes `start-length`.
std::string canonicalName(std::string_view text);

/// Empty unless the whole text is a number in base ten that fits.
template <class Integer>
std::optional<Integer> parseInteger(std::string_view text) {
    Integer number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// In quotation marks, on one line, and cut short if it is long.
std::string inQuotes(std::string_view text);
/// "[3, 4]", as in a level file.
std::string textOf(MapPoint point);
/// The fewest digits that read back as the same number.
std::string textOfReal(double number);
/// "a, b or c"
std::string alternatives(std::span<const std::string_view> names);
/// Says that there is no such `kind` of thing, and offers the nearest known name, or else all of them.
std::string unknownName(std::string_view kind, std::string_view name,
                        std::span<const std::string_view> known);

template <class Range, class Name>
std::vector<std::string_view> namesOf(const Range& things, Name name) {
    std::vector<std::string_view> names;
    names.reserve(std::size(things));
    for (const auto& thing : things)
        names.emplace_back(std::invoke(name, thing));
    return names;
}

} // namespace coil
