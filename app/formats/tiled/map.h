#pragma once

#include "app/formats/tiled/object.h"

namespace coil::tiled {

/// A rectangle of a layer's cells, row by row.
struct Chunk {
    MapPoint origin;
    int width = 0;
    std::vector<Gid> gids;
};

struct Layer {
    Element source;
    std::vector<std::string> names; ///< Of the groups round it, and lastly its own.
    bool isHidden = false;
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
    bool isSnapped = false; ///< Its tiles were offset by part of a cell.
};

/// Each property or corner of an object is as much work as this many cells. A template can hand out any
/// number.
inline constexpr std::size_t kCellsPerDetail = 16;

/// Bounds the work that a map can ask for, however small its file.
class WorkBudget {
public:
    /// Refuses to go beyond sixteen layers of the largest size.
    void spend(std::size_t cells, const Element& spender);

private:
    std::size_t m_spent = 0;
};

/// An orthogonal map without nesting, offsets and encodings. An infinite one is cropped to its tiles.
struct Map {
    Element source;
    Tilesets tilesets;
    QPointF cellSize; ///< Pixels.
    int width = 0;
    int height = 0;
    std::vector<Layer> layers; ///< Lowest first. A group is an empty layer below its members.
};

/// Throws Refusal.
Map readMap(const std::string& path, const FileReader& read);

/// Calls `visit(MapPoint, Gid)` for each cell of a layer that is not empty. It may lie off the map.
void forEachTile(const Layer& layer, auto visit) {
    for (const Chunk& chunk : layer.chunks)
        for (int index = 0; index < std::ssize(chunk.gids); ++index)
            if (withoutFlags(chunk.gids[index]) != 0)
                visit(MapPoint{chunk.origin.x + index % chunk.width, chunk.origin.y + index / chunk.width},
                      chunk.gids[index]);
}

} // namespace coil::tiled
