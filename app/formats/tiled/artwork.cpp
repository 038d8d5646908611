#include "app/formats/tiled/artwork.h"

#include "app/formats/bitmap.h"
#include "app/formats/tiled/map.h"
#include "app/formats/tiled/xml.h"

namespace coil::tiled {
namespace {

/// Finds the pictures of one tileset's tiles.
class TilesetPictures {
public:
    TilesetPictures(const Tileset& tileset, const FileReader& read) : m_tileset(tileset) {
        const Element& source = tileset.source;
        for (const Element& tile : source.children("tiles", "tile"))
            if (tile.has("image"))
                m_ownFiles[static_cast<Gid>(tile.number("id"))] = tile.resolved(tile.text("image"));
        if (!source.has("image"))
            return;
        m_file = source.resolved(source.text("image"));
        m_margin = source.number("margin");
        m_step = tileset.tileSize + QPointF(1, 1) * source.number("spacing");
        m_columns = static_cast<int>(std::clamp(source.number("columns"), 0.0, 1e6));
        if (m_columns == 0) // old files do not say
            m_columns = columnsOnPicture(read);
    }

    Artwork::Tile tile(Gid id) const {
        const std::string name = m_tileset.name + ':' + std::to_string(id);
        if (const auto own = m_ownFiles.find(id); own != m_ownFiles.end())
            return {name, own->second};
        if (m_columns == 0)
            return {name};
        const Gid row = id / m_columns;
        const QRectF area(m_margin + id % m_columns * m_step.x(), m_margin + row * m_step.y(),
                          m_tileset.tileSize.x(), m_tileset.tileSize.y());
        return QRectF(0, 0, 1e6, 1e6).contains(area) ? Artwork::Tile{name, m_file, area.toRect()}
                                                     : Artwork::Tile{name};
    }

private:
    int columnsOnPicture(const FileReader& read) const try {
        const double room = sizeOfPng(read(m_file)).width() - m_margin + m_step.x() - m_tileset.tileSize.x();
        return static_cast<int>(std::clamp(room / std::max(m_step.x(), 1.0), 0.0, 1e6));
    } catch (const Refusal&) {
        return 0;
    }

    const Tileset& m_tileset;
    std::map<Gid, std::string> m_ownFiles; ///< In a collection of pictures.
    std::string m_file;
    double m_margin = 0;
    QPointF m_step;
    int m_columns = 0;
};

} // namespace

Artwork readArtwork(const std::string& path, const FileReader& read) {
    const Map map = readMap(path, read);
    std::map<Gid, std::uint32_t> indices;
    for (const Layer& layer : map.layers)
        forEachTile(layer, [&](MapPoint /*point*/, Gid gid) {
            if (indices.try_emplace(withoutFlags(gid)).second && std::ssize(indices) > kMaxElements)
                layer.source.refuse("the map uses more than " + std::to_string(kMaxElements) +
                                    " different tiles");
        });

    Artwork artwork{.cells = {map.width, map.height}};
    std::map<const Tileset*, TilesetPictures> pictures;
    for (auto& [gid, index] : indices) {
        const TileUse use = map.tilesets.find(gid, map.source);
        index = static_cast<std::uint32_t>(artwork.tiles.size());
        artwork.tiles.push_back(
            pictures.try_emplace(use.tileset, *use.tileset, read).first->second.tile(use.id));
    }
    const Surface plane = Surface::plane(map.width, map.height);
    for (const Layer& layer : map.layers)
        if (!layer.isHidden)
            forEachTile(layer, [&](MapPoint point, Gid gid) {
                if (const Cell cell = plane.cellOnMap(point); cell != kNoCell)
                    artwork.placed.push_back({cell, indices[withoutFlags(gid)], gid >> 29});
            });
    return artwork;
}

} // namespace coil::tiled
