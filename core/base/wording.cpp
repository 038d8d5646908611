#include "core/base/wording.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace coil {
namespace {

constexpr std::size_t kLongestQuote = 60; // bytes

/// The letters that must be added, dropped or replaced to turn one word into the other.
int editDistance(std::string_view from, std::string_view to) {
    std::vector<int> costs(to.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const char letter : from) {
        int diagonal = costs[0]++;
        for (std::size_t at = 1; at < costs.size(); ++at) {
            const int replaced = diagonal + (letter != to[at - 1]);
            diagonal = std::exchange(costs[at], std::min({replaced, costs[at] + 1, costs[at - 1] + 1}));
        }
    }
    return costs.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view shortened(std::string_view text, std::size_t most) {
    const auto continuesCharacter = [](char byte) { return (byte & 0xC0) == 0x80; };
    std::size_t size = std::min(text.size(), most);
    while (size > 0 && size < text.size() && continuesCharacter(text[size]))
        --size;
    return text.substr(0, size);
}

std::string canonicalName(std::string_view text) {
    std::string name(trimmed(text));
    for (char& letter : name) {
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
        else if (letter == '_' || letter == ' ')
            letter = '-';
    }
    return name;
}

std::string inQuotes(std::string_view text) {
    std::string shown(shortened(text, kLongestQuote));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
    return '"' + shown + (shown.size() < text.size() ? "...\"" : "\"");
}

std::string textOf(MapPoint point) {
    return '[' + std::to_string(point.x) + ", " + std::to_string(point.y) + ']';
}

std::string textOfReal(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

std::string alternatives(std::span<const std::string_view> names) {
    std::string list;
    for (std::size_t index = 0; index < names.size(); ++index)
        list.append(index == 0 ? "" : index + 1 == names.size() ? " or " : ", ").append(names[index]);
    return list;
}

std::string unknownName(std::string_view kind, std::string_view name,
                        std::span<const std::string_view> known) {
    const std::string typed = canonicalName(name.substr(0, kLongestQuote));
    const auto distance = [&typed](std::string_view candidate) { return editDistance(typed, candidate); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    const bool isClose = nearest != known.end() && distance(*nearest) <= (std::ssize(*nearest) + 2) / 3;
    return "there is no " + std::string(kind) + ' ' + inQuotes(name) +
           (isClose ? "; did you mean " + inQuotes(*nearest) + '?' : "; choose " + alternatives(known));
}

} // namespace coil
