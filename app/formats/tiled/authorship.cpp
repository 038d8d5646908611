#include "app/formats/tiled/authorship.h"

#include "app/formats/tiled/element.h"
#include "core/base/wording.h"

#define ZLIB_CONST
#include <zlib.h>

namespace coil::tiled {
namespace {

/// The second line of an export, which covers all below it.
std::string checksumLine(bool isJson, std::string_view below) {
    const std::string sum =
        std::to_string(crc32_z(0, reinterpret_cast<const Bytef*>(below.data()), below.size()));
    return isJson ? "    \"coilchecksum\": " + sum + ',' : "<!-- coilchecksum " + sum + " -->";
}

std::string namesIn(const std::vector<Element>& elements) {
    std::string names;
    for (const Element& element : elements)
        names +=
            (names.empty() ? "" : ", ") + inQuotes(element.text(element.has("name") ? "name" : "source"));
    return names.empty() ? "none" : names;
}

std::size_t objectsIn(const Element& group) {
    std::size_t count = group.children("objects", "object").size();
    for (const Element& layer : group.children("layers", "layer"))
        count += objectsIn(layer);
    return count;
}

} // namespace

std::string withChecksum(std::string map) {
    const std::size_t second = map.find('\n') + 1;
    return map.insert(second,
                      checksumLine(map.starts_with('{'), std::string_view(map).substr(second)) + '\n');
}

bool hasValidChecksum(std::string_view map) {
    const bool isJson = takeLine(map).starts_with('{');
    const std::string_view second = takeLine(map);
    return second == checksumLine(isJson, map);
}

std::string describeContents(std::string_view map) try {
    const Element root(map, {}, "map");
    return "its layers (" + namesIn(root.children("layers", "layer")) + "), tilesets (" +
           namesIn(root.children("tilesets", "tileset")) + "), properties (" +
           namesIn(root.children("properties", "property")) + ") and objects (" +
           std::to_string(objectsIn(root)) + ')';
} catch (const Refusal&) {
    return "all that it held";
}

} // namespace coil::tiled
