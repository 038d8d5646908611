#include "app/formats/tiled/wall_choice.h"

#include "core/base/wording.h"

namespace coil::tiled {

WallChoice::WallChoice(const Map& map, std::span<const std::string> words) {
    std::set<std::string> names;
    const auto addType = [&names](const Metadata& metadata) { names.insert(metadata.type); };
    for (const Layer& layer : map.layers) {
        if (!layer.chunks.empty() || !layer.objects.empty())
            names.insert(layer.names.begin(), layer.names.end());
        std::ranges::for_each(layer.objects, addType, &Object::metadata);
    }
    for (const Tileset* tileset : map.tilesets.all())
        for (const auto& [id, metadata] : tileset->tiles)
            addType(metadata);
    names.erase("");
    m_choices.assign(names.begin(), names.end());
    for (const std::string& word : words)
        add(map, word);
}

bool WallChoice::takes(const Layer& layer) const {
    return std::ranges::any_of(
        layer.names, [this](const std::string& name) { return m_names.contains(canonicalName(name)); });
}

bool WallChoice::takes(const TileUse& tile) const {
    return m_names.contains(tile.metadata->type) || isInRange(tile);
}

bool WallChoice::takes(const Object& object) const {
    return m_names.contains(object.metadata.type) || isInRange(object.tile);
}

bool WallChoice::isInRange(const TileUse& tile) const {
    return std::ranges::any_of(m_ranges, [&tile](const Range& range) {
        return range.tileset == tile.tileset && tile.id >= range.first && tile.id <= range.last;
    });
}

void WallChoice::add(const Map& map, std::string_view word) {
    if (const std::string name = canonicalName(word);
        std::ranges::count(m_choices, name, canonicalName) > 0) {
        m_names.insert(name);
        return;
    }
    const std::size_t colon = word.rfind(':');
    const std::string_view ids = word.substr(colon + 1);
    const auto first = parseInteger<Gid>(trimmed(ids.substr(0, ids.find('-'))));
    const auto last = parseInteger<Gid>(trimmed(ids.substr(ids.find('-') + 1)));
    if (!first || !last || *first > *last)
        map.source.refuse(unknownName("layer or type", word, namesOf(m_choices, std::identity())));

    const std::vector<const Tileset*> tilesets = map.tilesets.all();
    const std::vector<std::string_view> names = namesOf(tilesets, &Tileset::name);
    if (colon == std::string_view::npos && tilesets.size() != 1)
        map.source.refuse("say whose tile " + inQuotes(word) + " is, as TILESET:ID; choose " +
                          alternatives(names));
    const std::string_view owner = colon == std::string_view::npos ? names.front() : word.substr(0, colon);
    const auto found = std::ranges::find(names, canonicalName(owner), canonicalName);
    if (found == names.end())
        map.source.refuse(unknownName("tileset", owner, names));
    m_ranges.push_back({tilesets[found - names.begin()], *first, *last});
}

} // namespace coil::tiled
