#include "app/formats/tiled/authorship.h"

#include "app/formats/tiled/element.h"
#include "core/base/wording.h"

#define ZLIB_CONST
#include <zlib.h>

namespace coil::tiled {
namespace {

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

// The checksum is the second line, and covers all the others.
std::string withChecksum(std::string map) {
    const std::size_t below = map.find('\n') + 1;
    const std::string sum =
        std::to_string(crc32_z(0, reinterpret_cast<const Bytef*>(map.data()), map.size()));
    return map.insert(below, map.starts_with('{') ? "    \"coilchecksum\": " + sum + ",\n"
                                                  : "<!-- coilchecksum " + sum + " -->\n");
}

bool hasValidChecksum(std::string_view map) {
    std::string_view below = map;
    std::string bare = std::string(takeLine(below)) + '\n';
    takeLine(below);
    return withChecksum(bare.append(below)) == map;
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
