#pragma once

#include "app/formats/formats.h"
#include "app/formats/tiled/layer_data.h"

#include <QPointF>

namespace coil::tiled {

/// What a tile or an object says about itself.
struct Metadata {
    std::string type;
    Properties properties;
    bool hasCollisionShape = false; ///< Drawn on the tile, in Tiled's collision editor.

    /// Takes all that this leaves unsaid.
    void inherit(const Metadata& base);
};

class Tileset {
public:
    Tileset(const Element& tileset, FileReader read);

    /// Tiled counts the tiles on the picture, which may have grown since the tileset was saved.
    bool holds(Gid id) const;

    Element source;
    std::string name;
    QPointF tileSize; ///< Pixels.
    QPointF anchor;   ///< Of a tile that is placed as an object, in parts of its size from the top left.
    std::map<Gid, Metadata> tiles;

private:
    Gid countOnPicture() const;

    FileReader m_read;
    Gid m_statedCount;
    mutable std::optional<Gid>
        m_countOnPicture; ///< The picture is read only for a tile beyond the stated count.
};

struct TileUse {
    const Tileset* tileset = nullptr;
    Gid id = 0; ///< Within the tileset.
    const Metadata* metadata = nullptr;
};

/// The tilesets and templates that a map refers to. Each file is read once.
class ReferencedFiles {
public:
    explicit ReferencedFiles(FileReader read) : m_read(std::move(read)) {}

    /// `entry` is the tileset itself, or names its file.
    std::shared_ptr<const Tileset> tileset(const Element& entry);
    /// The root of the file that `user` names under `key`.
    const Element& open(const Element& user, const char* key, std::string_view type);

private:
    FileReader m_read;
    std::map<std::string, Element> m_roots;
    std::map<const Element*, std::shared_ptr<const Tileset>> m_tilesets;
    std::size_t m_bytes = 0;
};

/// The tilesets of one map or template, by which its Gids count.
class Tilesets {
public:
    Tilesets(const std::vector<Element>& entries, ReferencedFiles& files);

    std::vector<const Tileset*> all() const;
    /// `user` is refused for a tile that no tileset has.
    TileUse find(Gid gid, const Element& user) const;

private:
    std::map<Gid, std::shared_ptr<const Tileset>> m_byFirstGid;
};

constexpr Gid withoutFlags(Gid gid) {
    return gid & 0x0FFF'FFFF;
}
/// Where something that points one way on a tile points, once the tile is flipped as its Gid says.
Heading flipped(Heading heading, Gid gid);

} // namespace coil::tiled
