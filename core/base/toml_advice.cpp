#include "core/base/toml_advice.h"

#include "core/base/text_lines.h"

#include <algorithm>

namespace coil {
namespace {

bool holdsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [text](std::string_view part) { return text.find(part) != text.npos; });
}

/// What lies round a place in a line, between the marks that part values from keys and from each other.
std::string_view wordAt(std::string_view line, std::size_t at) {
    line.remove_prefix(line.substr(0, at).find_last_of("=[{,") + 1);
    return trimmed(line.substr(0, line.find_first_of("]},#")));
}

bool isUnquotedText(std::string_view word) {
    const auto isLetter = [](unsigned char byte) { return std::isalpha(byte) || byte >= 0x80; };
    return std::ranges::any_of(word, isLetter) && !holdsAny(word, {"\"", "'", "="});
}

} // namespace

std::string adviceOn(const toml::parse_error& error, std::string_view text) {
    std::string_view line;
    for (auto lines = error.source().begin.line; lines > 0; --lines)
        line = takeLine(text);
    const std::size_t at = std::max<std::size_t>(error.source().begin.column, 1) - 1;
    const std::string_view before = line.substr(0, at);
    const std::string_view word = wordAt(line, at);
    const std::string_view description = error.description();

    if (holdsAny(description, {"utf-8"}))
        return kNotUtf8;
    if (holdsAny(description, {"redefine"}))
        return std::string(description);
    if (holdsAny(description, {"escape sequence", "unicode scalar"}))
        return "a backslash has a special meaning in double quotes; put the text in single quotes";
    if (holdsAny(line, {"“", "”", "„", "‘", "’", "«", "»"}))
        return "put the text in straight quotes, \" or ', not in curly ones";
    if (holdsAny(line, {"\u00A0"}))
        return "this line has a no-break space; type an ordinary space in its place";
    if (holdsAny(description, {"string: encountered end-of-file"}))
        return "a text never ends; close it with the same straight quotes that open it";
    if (parseInteger<int>(word) && holdsAny(description, {"saw ','"}))
        return "write a decimal with a point, as in 6.5, and a list in brackets, as in [6, 5]";
    if (word.starts_with('('))
        return "write a place or a list in square brackets, as in [6, 5]";
    if (const std::string name = canonicalName(word); name == "true" || name == "false")
        return "write " + name + " in small letters";
    if (isUnquotedText(word) && (holdsAny(before, {"="}) || !holdsAny(description, {"key", "header"})))
        return "put the text in straight quotes, as in " + inQuotes(word);
    return std::string(description);
}

} // namespace coil
