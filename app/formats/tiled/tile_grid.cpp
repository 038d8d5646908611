#include "app/formats/tiled/tile_grid.h"

#include "app/formats/tiled/coverage.h"
#include "app/formats/tiled/wall_choice.h"
#include "app/formats/tiled/words.h"
#include "app/formats/tiled/xml.h"
#include "core/base/wording.h"
#include "core/level/legend.h"
#include "core/level/setting_text.h"
#include "core/level/thing_spec.h"
#include "core/modes/modes.h"

#include <unordered_map>

namespace coil::tiled {
namespace {

/// Empty unless one of the properties that make a wall is true or false.
std::optional<bool> wallFlagOf(const Metadata& metadata) {
    std::optional<bool> isWall;
    for (const std::string_view name : words::kWallFlags)
        if (const auto found = metadata.properties.find(name); found != metadata.properties.end())
            if (const std::optional<bool> flag = parseFlag(found->second))
                isWall = *flag || isWall.value_or(false);
    return isWall;
}

std::optional<Tile> tileOf(const Metadata& metadata) {
    if (const auto* sign = std::ranges::find(kTiles, metadata.type, &TileSymbol::name);
        sign != std::end(kTiles))
        return sign->tile;
    return wallFlagOf(metadata).value_or(false) ? std::optional(Tile::Wall) : std::nullopt;
}

/// A start, a food, a warp or a thing.
bool isPiece(const Metadata& metadata) {
    return metadata.type == words::kStart || metadata.type == words::kWarp ||
           findThing(thingBook(), metadata.type);
}

/// Lays a map's layers one upon another. A higher tile hides a lower one, unless the user called that a wall.
class TileGridReader {
public:
    TileGridReader(const Map& map, const Surface& plane, const WallChoice& walls, ImportReport& report)
        : m_map(map),
          m_plane(plane),
          m_walls(walls),
          m_report(report),
          m_grid{std::vector(plane.cellCount(), Tile::Floor)},
          m_isChosen(plane.cellCount()) {}

    TileGrid take() { return std::move(m_grid); }
    bool hasUnknownTiles() const { return m_hasUnknownTiles; }
    bool hasChosenWalls() const { return std::ranges::find(m_isChosen, true) != m_isChosen.end(); }

    void read(const Layer& layer) {
        const std::string name = inQuotes(layer.names.back());
        const std::string type = layer.source.text("type");
        if (type == "imagelayer")
            return m_report.ignore("the image layer " + name);
        if (type != "tilelayer" && type != "objectgroup" && type != "group")
            return m_report.ignore("the layer " + name + " of the unknown type " + inQuotes(type));
        const bool isChosen = m_walls.takes(layer);
        if (layer.isHidden && !isChosen)
            return readHidden(layer, name);
        m_report.ignore(layer.source.properties(), "the layer " + name);
        m_report.change("the layer " + name + " was moved onto the grid", layer.isSnapped);
        readTiles(layer, name, isChosen);
        for (const Object& object : layer.objects)
            read(object, m_walls.takes(object) ||
                             (isChosen && !isPiece(object.metadata) && !object.source.has("text")));
    }

private:
    /// What a tile of a tileset comes to.
    struct Meaning {
        const Metadata* metadata;
        std::optional<Tile> tile;
        bool isChosen;
        bool isPiece;
        bool isWallByShape;
        bool isLarge; ///< Its picture covers several cells.
    };

    /// A collision shape counts only where neither the map nor the user says otherwise.
    bool isWallByShape(const Metadata& metadata) const {
        return metadata.hasCollisionShape && m_walls.isEmpty() && !tileOf(metadata) &&
               !wallFlagOf(metadata) && !isPiece(metadata);
    }

    void ignorePropertiesOf(const Metadata& metadata) {
        Properties unused = metadata.properties;
        for (const std::string_view name : words::kWallFlags)
            unused.erase(std::string(name));
        m_report.ignore(unused, metadata.type.empty() ? "a wall" : "the type " + inQuotes(metadata.type));
    }

    const Meaning& meaningOf(Gid gid, const Element& layer) {
        if (const auto known = m_meanings.find(withoutFlags(gid)); known != m_meanings.end())
            return known->second;
        if (std::ssize(m_meanings) == kMaxElements)
            layer.refuse("the map uses more than " + std::to_string(kMaxElements) + " different tiles");
        const TileUse use = m_map.tilesets.find(gid, layer);
        const Metadata& metadata = *use.metadata;
        const QPointF size = use.tileset->tileSize;
        const Meaning meaning{.metadata = &metadata,
                              .tile = isWallByShape(metadata) ? Tile::Wall : tileOf(metadata),
                              .isChosen = m_walls.takes(use),
                              .isPiece = metadata.type == words::kStart || metadata.type == words::kFood,
                              .isWallByShape = isWallByShape(metadata),
                              .isLarge = size.x() > m_map.cellSize.x() || size.y() > m_map.cellSize.y()};
        if (meaning.tile || meaning.isChosen)
            ignorePropertiesOf(metadata);
        return m_meanings[withoutFlags(gid)] = meaning;
    }

    void lay(Cell cell, Tile tile, bool isChosen) {
        if (isChosen)
            m_isChosen[cell] = true;
        m_grid.tiles[cell] = m_isChosen[cell] ? Tile::Wall : tile;
    }

    /// Takes only the tiles and objects that the user called walls.
    void readHidden(const Layer& layer, const std::string& name) {
        int taken = 0;
        if (!m_walls.isEmpty())
            forEachTile(layer, [&](MapPoint point, Gid gid) {
                if (const Cell cell = m_plane.cellOnMap(point);
                    cell != kNoCell && meaningOf(gid, layer.source).isChosen) {
                    lay(cell, Tile::Wall, true);
                    ++taken;
                }
            });
        for (const Object& object : layer.objects) {
            if (m_walls.takes(object)) {
                read(object, true);
                ++taken;
            }
        }
        if (layer.source.text("type") != "group")
            m_report.ignore("the hidden layer " + name +
                            (taken > 0 ? ", but for the walls that were named" : ""));
        m_hasUnknownTiles |= !layer.chunks.empty();
    }

    void readTiles(const Layer& layer, const std::string& name, bool isChosen) {
        int unknown = 0;
        int outside = 0;
        int shaped = 0;
        int large = 0;
        forEachTile(layer, [&](MapPoint point, Gid gid) {
            const Meaning& meaning = meaningOf(gid, layer.source);
            const Cell cell = m_plane.cellOnMap(point);
            if (cell == kNoCell) {
                ++outside;
            } else if (meaning.isPiece && !meaning.isChosen) {
                addPiece(layer, *meaning.metadata, point, gid);
            } else if (isChosen || meaning.isChosen || meaning.tile) {
                const Tile tile = meaning.tile.value_or(Tile::Wall);
                lay(cell, pointed(tile, flipped(arrowOf(tile), gid)), isChosen || meaning.isChosen);
                shaped += meaning.isWallByShape;
                large += meaning.isLarge;
            } else {
                ++unknown;
            }
        });
        m_report.ignore("tiles without a meaning in the layer " + name, unknown);
        m_report.ignore("tiles off the map in the layer " + name, outside);
        m_report.change(kShapedWalls, shaped);
        m_report.change("tiles larger than a cell fill only their own cell", large);
        m_hasUnknownTiles |= unknown > 0;
    }

    void addPiece(const Layer& layer, const Metadata& metadata, MapPoint point, Gid gid) {
        if (std::ssize(m_grid.pieces) >= kMaxElements)
            layer.source.refuse("the map has more than " + std::to_string(kMaxElements) +
                                " starts and foods");
        m_budget.spend(kCellsPerDetail * metadata.properties.size(), layer.source);
        m_grid.pieces.push_back({.source = layer.source,
                                 .metadata = metadata,
                                 .centre = {point.x + 0.5, point.y + 0.5},
                                 .gid = gid});
    }

    void read(const Object& object, bool isChosen) {
        const bool isShaped = isWallByShape(object.metadata);
        const std::optional<Tile> tile = isChosen || isShaped ? Tile::Wall : tileOf(object.metadata);
        m_report.change("hidden objects count as visible ones", !isChosen &&
                                                                    (tile || isPiece(object.metadata)) &&
                                                                    !object.source.flag("visible", true));
        if (!tile)
            return m_grid.pieces.push_back(object);
        if (object.form == Object::Form::Line)
            return m_report.ignore("walls that are lines, and cover no cell");
        m_report.change(kShapedWalls, isShaped);
        ignorePropertiesOf(object.metadata);
        for (const MapPoint point : cellsOf(object))
            lay(m_plane.cellOnMap(point),
                pointed(*tile, turned(flipped(arrowOf(*tile), object.gid), object.quarterTurns)), isChosen);
    }

    std::vector<MapPoint> cellsOf(const Object& object) {
        const QRectF bounds = object.bounds();
        Coverage coverage;
        if (object.form == Object::Form::Region) {
            const double lines = std::min<double>(bounds.height(), m_map.height) +
                                 std::min<double>(bounds.width(), m_map.width);
            m_budget.spend(static_cast<std::size_t>(lines + 1) * object.outline.size(), object.source);
            coverage = coverageOf(object.outline, m_map.width, m_map.height);
            m_budget.spend(coverage.cells.size(), object.source);
        }
        if (const Cell cell = cellUnder(m_plane, object.centre);
            coverage.cells.empty() && coverage.thinCells.empty() && cell != kNoCell)
            coverage.thinCells.push_back(m_plane.mapPoint(cell));
        m_report.change("shapes thinner than a cell have become a cell thick",
                        object.form == Object::Form::Region && !coverage.thinCells.empty());
        coverage.cells.insert(coverage.cells.end(), coverage.thinCells.begin(), coverage.thinCells.end());

        // Less than half a cell beyond the rim covers no centre.
        if (coverage.cells.empty())
            m_report.ignore("objects off the map");
        else if (std::min(bounds.left(), bounds.top()) < -0.5 || bounds.right() > m_map.width + 0.5 ||
                 bounds.bottom() > m_map.height + 0.5)
            m_report.ignore("parts of objects that lie off the map");
        return std::move(coverage.cells);
    }

    static constexpr const char* kShapedWalls = "tiles with a collision shape have become whole walls";

    const Map& m_map;
    const Surface& m_plane;
    const WallChoice& m_walls;
    ImportReport& m_report;
    TileGrid m_grid;
    std::vector<bool> m_isChosen;
    std::unordered_map<Gid, Meaning> m_meanings;
    WorkBudget m_budget;
    bool m_hasUnknownTiles = false;
};

} // namespace

TileGrid readTileGrid(const Map& map, const Surface& plane, std::span<const std::string> walls,
                      ImportReport& report) {
    const WallChoice choice(map, walls);
    TileGridReader reader(map, plane, choice, report);
    for (const Layer& layer : map.layers)
        reader.read(layer);
    if (!walls.empty() && !reader.hasChosenWalls())
        report.ignore("the choice of walls: nothing on the map fits it");
    TileGrid grid = reader.take();
    if (walls.empty() && reader.hasUnknownTiles() &&
        std::ranges::count(grid.tiles, Tile::Floor) == plane.cellCount())
        throw WallsUnknown(
            map.source.place() +
                ": no tile has the type \"wall\"; say which are walls, by the ids of tiles or by " +
                alternatives(namesOf(choice.choices(), std::identity())),
            choice.choices());
    return grid;
}

Cell cellUnder(const Surface& plane, QPointF point) {
    const bool isOnMap =
        point.x() >= 0 && point.x() < plane.mapWidth() && point.y() >= 0 && point.y() < plane.mapHeight();
    return isOnMap ? plane.cellOnMap({static_cast<int>(point.x()), static_cast<int>(point.y())}) : kNoCell;
}

} // namespace coil::tiled
