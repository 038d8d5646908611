#include "app/formats/tiled/map.h"

#include "app/formats/tiled/xml.h"
#include "core/base/wording.h"

#include <QRect>

namespace coil::tiled {
namespace {

constexpr int kFarthest = 1 << 24;    // cells from the origin
constexpr int kLargestTile = 1 << 16; // pixels
constexpr std::size_t kMostCells = std::size_t{16} * kMaxFlatSide * kMaxFlatSide;

class LayerReader {
public:
    LayerReader(Map& map, ReferencedFiles& files) : m_map(map), m_files(files) {}

    /// `group` is the map itself at first.
    void readLayersOf(const Layer& group, const PixelGrid& grid) {
        if (std::ssize(group.names) > kMaxNesting)
            group.source.refuse("groups may lie at most " + std::to_string(kMaxNesting) + " deep");
        for (const Element& element : group.source.children("layers", "layer")) {
            Layer layer{element, group.names, group.isHidden || !element.flag("visible", true)};
            layer.names.push_back(element.text("name").substr(0, kLongestName));
            m_budget.spend(kCellsPerDetail * layer.names.size(), element);
            const PixelGrid inner{grid.offset + QPointF(element.number("offsetx"), element.number("offsety")),
                                  grid.cellSize};
            if (element.text("type") == "group") {
                m_map.layers.push_back(layer);
                readLayersOf(layer, inner);
                continue;
            }
            if (element.text("type") == "tilelayer")
                readChunks(layer, inner);
            for (const Element& entry : element.children("objects", "object")) {
                const Object& object =
                    layer.objects.emplace_back(readObject(entry, inner, m_map.tilesets, m_files));
                m_budget.spend(kCellsPerDetail * (kDetailsPerObject + object.outline.size() +
                                                  object.metadata.properties.size()),
                               entry);
            }
            m_map.layers.push_back(std::move(layer));
        }
    }

private:
    static constexpr std::size_t kLongestName = 200;
    static constexpr std::size_t kDetailsPerObject = 10;

    void readChunks(Layer& layer, const PixelGrid& grid) {
        const Element& element = layer.source;
        const auto nearestCell = [](double cells) {
            return static_cast<int>(std::lround(std::clamp<double>(cells, -kFarthest, kFarthest)));
        };
        const QPointF shift = grid.inCells({});
        layer.isSnapped = shift != QPointF(nearestCell(shift.x()), nearestCell(shift.y()));
        const bool isInfinite = m_map.source.flag("infinite");
        for (const Element& part : isInfinite ? element.children("chunks", "chunk") : std::vector{element}) {
            const auto side = [&part](const char* key) {
                return static_cast<int>(part.whole(key, 1, kMaxFlatSide));
            };
            const auto corner = [&part](const char* key) {
                return static_cast<int>(part.whole(key, -kFarthest, kFarthest));
            };
            const std::size_t count = static_cast<std::size_t>(side("width")) * side("height");
            m_budget.spend(count, element);
            layer.chunks.push_back(
                {{corner("x") + nearestCell(shift.x()), corner("y") + nearestCell(shift.y())},
                 side("width"),
                 decodeCells(element, part, count)});
        }
    }

    Map& m_map;
    ReferencedFiles& m_files;
    WorkBudget m_budget;
};

void cropToTiles(Map& map) {
    QRect content;
    for (const Layer& layer : map.layers)
        forEachTile(layer,
                    [&content](MapPoint point, Gid /*gid*/) { content |= QRect(point.x, point.y, 1, 1); });
    if (content.isEmpty())
        map.source.refuse("this infinite map has no tiles, which would give it a size");
    map.width = content.width();
    map.height = content.height();
    for (Layer& layer : map.layers) {
        for (Chunk& chunk : layer.chunks)
            chunk.origin = {chunk.origin.x - content.x(), chunk.origin.y - content.y()};
        for (Object& object : layer.objects) {
            object.centre -= content.topLeft();
            for (QPointF& point : object.outline)
                point -= content.topLeft();
        }
    }
}

} // namespace

void WorkBudget::spend(std::size_t cells, const Element& spender) {
    m_spent += cells;
    if (m_spent > kMostCells)
        spender.refuse("the map's layers and objects come to more than " + std::to_string(kMostCells) +
                       " cells");
}

Map readMap(const std::string& path, const FileReader& read) {
    const Element root(read(path), path, "map");
    if (root.text("orientation") != "orthogonal")
        root.refuse("the map's orientation must be orthogonal, not " + inQuotes(root.text("orientation")));
    const auto pixels = [&root](const char* key) {
        return static_cast<double>(root.whole(key, 1, kLargestTile));
    };
    const PixelGrid grid{.cellSize = {pixels("tilewidth"), pixels("tileheight")}};
    ReferencedFiles files(read);
    Map map{root, {root.children("tilesets", "tileset"), files}, grid.cellSize};
    const bool isInfinite = root.flag("infinite");
    if (!isInfinite) {
        map.width = static_cast<int>(root.whole("width", 1, kMaxFlatSide));
        map.height = static_cast<int>(root.whole("height", 1, kMaxFlatSide));
    }
    LayerReader(map, files).readLayersOf({root}, grid);
    if (isInfinite)
        cropToTiles(map);
    return map;
}

} // namespace coil::tiled
