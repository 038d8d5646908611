#include "app/formats/tiled/tilesets.h"

#include "app/formats/bitmap.h"
#include "core/level/level_file.h"

#include <cmath>
#include <filesystem>

namespace coil::tiled {
namespace {

constexpr int kMaxTilesets = 256;
constexpr Gid kLastId = withoutFlags(~Gid{0});
constexpr Gid kLeftRight = 0x8000'0000;
constexpr Gid kTopBottom = 0x4000'0000;
constexpr Gid kDiagonal = 0x2000'0000;

QPointF anchorOf(const std::string& alignment) {
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const auto between = [](bool isFirst, bool isLast) { return (1 - int{isFirst} + int{isLast}) / 2.0; };
    return {between(alignment.ends_with("left"), alignment.ends_with("right")),
            between(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// XML lists a tile's one object layer as a map's would be. A mere point stops nothing.
bool hasCollisionShape(const Element& tile) {
    for (const Element& layer : tile.children(tile.has("objectgroup") ? "objectgroup" : "layers", "layer"))
        for (const Element& shape : layer.children("objects", "object"))
            if (shape.has("polygon") || shape.has("polyline") || shape.number("width") > 0 ||
                shape.number("height") > 0)
                return true;
    return false;
}

} // namespace

void Metadata::inherit(const Metadata& base) {
    if (type.empty())
        type = base.type;
    properties.insert(base.properties.begin(), base.properties.end());
    hasCollisionShape |= base.hasCollisionShape;
}

Tileset::Tileset(const Element& tileset, FileReader read)
    : source(tileset),
      name(tileset.text("name")),
      tileSize(tileset.number("tilewidth"), tileset.number("tileheight")),
      anchor(anchorOf(tileset.text("objectalignment"))),
      m_read(std::move(read)),
      m_statedCount(static_cast<Gid>(tileset.whole("tilecount", 0, kLastId))) {
    if (tileset["tiles"].isObject())
        tileset.refuse("this is JSON from before Tiled 1.2; open it in Tiled and save it again");
    for (const Element& tile : tileset.children("tiles", "tile"))
        tiles[static_cast<Gid>(tile.whole("id", 0, kLastId))] = {tile.type(), tile.properties(),
                                                                 hasCollisionShape(tile)};
}

bool Tileset::holds(Gid id) const {
    if (m_statedCount == 0 || id < m_statedCount) // old files state no count
        return true;
    if (!m_countOnPicture)
        m_countOnPicture = countOnPicture();
    return id < *m_countOnPicture;
}

Gid Tileset::countOnPicture() const {
    QSize pixels;
    try {
        pixels = sizeOfPng(m_read(source.resolved(source.text("image"))));
    } catch (const Refusal&) {
        return 0;
    }
    if (!pixels.isValid()) // another kind of picture may hold any number
        return kLastId;
    const double spacing = source.number("spacing");
    const auto along = [&](int picture, double tile) {
        return std::floor((picture - source.number("margin") + spacing) / std::max(tile + spacing, 1.0));
    };
    return static_cast<Gid>(std::clamp<double>(
        along(pixels.width(), tileSize.x()) * along(pixels.height(), tileSize.y()), 0, kLastId));
}

std::shared_ptr<const Tileset> ReferencedFiles::tileset(const Element& entry) {
    if (!entry.has("source"))
        return std::make_shared<const Tileset>(entry, m_read);
    const Element& root = open(entry, "source", "tileset");
    std::shared_ptr<const Tileset>& tileset = m_tilesets[&root];
    if (!tileset)
        tileset = std::make_shared<const Tileset>(root, m_read);
    return tileset;
}

const Element& ReferencedFiles::open(const Element& user, const char* key, std::string_view type) {
    const std::string path = std::filesystem::path(user.resolved(user.text(key))).lexically_normal();
    if (const auto known = m_roots.find(path); known != m_roots.end())
        return known->second;
    const std::string bytes = prefixRefusals(user.place(), [&] { return m_read(path); });
    m_bytes += bytes.size();
    if (m_bytes > std::size_t{kMaxLevelMegabytes} << 20)
        user.refuse("a map's tilesets and templates may hold at most " + std::to_string(kMaxLevelMegabytes) +
                    " MB in all");
    return m_roots.try_emplace(path, bytes, path, type).first->second;
}

Tilesets::Tilesets(const std::vector<Element>& entries, ReferencedFiles& files) {
    if (std::ssize(entries) > kMaxTilesets)
        entries[kMaxTilesets].refuse("a map may have at most " + std::to_string(kMaxTilesets) + " tilesets");
    for (const Element& entry : entries)
        m_byFirstGid[static_cast<Gid>(entry.whole("firstgid", 1, kLastId))] = files.tileset(entry);
}

std::vector<const Tileset*> Tilesets::all() const {
    std::vector<const Tileset*> tilesets;
    tilesets.reserve(m_byFirstGid.size());
    for (const auto& [first, tileset] : m_byFirstGid)
        tilesets.push_back(tileset.get());
    return tilesets;
}

TileUse Tilesets::find(Gid gid, const Element& user) const {
    static const Metadata plain;
    if (const auto after = m_byFirstGid.upper_bound(withoutFlags(gid)); after != m_byFirstGid.begin()) {
        const auto& [first, tileset] = *std::prev(after);
        const Gid id = withoutFlags(gid) - first;
        if (const auto listed = tileset->tiles.find(id); listed != tileset->tiles.end())
            return {tileset.get(), id, &listed->second};
        if (tileset->holds(id))
            return {tileset.get(), id, &plain};
    }
    user.refuse("no tileset has the tile " + std::to_string(withoutFlags(gid)));
}

Heading flipped(Heading heading, Gid gid) {
    MapPoint step{stepX(heading), stepY(heading)};
    if (gid & kDiagonal)
        std::swap(step.x, step.y);
    step = {gid & kLeftRight ? -step.x : step.x, gid & kTopBottom ? -step.y : step.y};
    return *std::ranges::find(kHeadings, step,
                              [](Heading each) { return MapPoint{stepX(each), stepY(each)}; });
}

} // namespace coil::tiled
