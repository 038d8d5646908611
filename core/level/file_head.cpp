#include "core/level/file_head.h"

#include "core/base/wording.h"
#include "core/level/level_file.h"

#include <filesystem>

namespace coil {

void checkHead(const TomlTable& root, int newestFormat, const FileKeys& keys) {
    const std::string newest = std::to_string(newestFormat);
    // A newer format has more keys, and a misspelt key may be the format's.
    if (const TomlValue* format = root.find("format"); format && format->integer() > newestFormat)
        format->place().refuse("format " + format->spelling() +
                               " needs a newer Coil; this one reads format " + newest);
    root.refuseBelowTables(keys.onTop, keys.alsoInTables);
    std::vector<std::string_view> all = keys.onTop;
    all.insert(all.end(), keys.tables.begin(), keys.tables.end());
    root.allowOnly(all, keys.advice);
    if (const TomlValue& format = root.require("format", newest); format.integer() < 1)
        format.demand(newest);
}

std::string readName(const TomlValue& value) {
    const std::string name(trimmed(value.spelling()));
    if (!isOneShortLine(name))
        value.demand("one line of at most " + std::to_string(kMaxNameBytes) + " bytes");
    return name;
}

std::string asParagraph(std::string_view text, std::string_view what) {
    std::string paragraph;
    for (const char byte : text)
        if (const bool isBlank = static_cast<unsigned char>(byte) <= ' ';
            !isBlank || !paragraph.ends_with(' '))
            paragraph += isBlank ? ' ' : byte;
    paragraph = std::string(trimmed(paragraph));
    if (paragraph.size() > kMaxParagraphBytes)
        throw Refusal("the " + std::string(what) + " has " + std::to_string(paragraph.size()) +
                      " bytes, and may have at most " + std::to_string(kMaxParagraphBytes));
    return paragraph;
}

std::string readParagraph(const TomlValue& value) {
    const std::string text = value.spelling();
    return value.place().prefixRefusals([&] { return asParagraph(text, value.key()); });
}

std::string titleOfFile(const std::string& file) {
    std::string stem = std::filesystem::path(file).stem();
    std::ranges::replace_if(stem, [](unsigned char byte) { return byte < ' '; }, ' ');
    const std::string_view title = trimmed(shortened(stem, kMaxNameBytes));
    return std::string(title.empty() ? "Untitled" : title);
}

std::string readTitle(const TomlTable& root, const std::string& file) {
    const TomlValue* value = root.find("name");
    const std::string name = value ? readName(*value) : "";
    return name.empty() ? titleOfFile(file) : name;
}

} // namespace coil
