#include "app/formats/tiled/ground.h"

#include "app/formats/tiled/words.h"
#include "app/formats/tiled/xml.h"
#include "core/base/wording.h"
#include "core/level/legend.h"

#include <set>
#include <unordered_map>

namespace coil::tiled {
namespace {

std::optional<Tile> tileOf(const Traits& traits) {
    if (const auto* sign = std::ranges::find(kTiles, traits.type, &TileSign::name); sign != std::end(kTiles))
        return sign->tile;
    const auto isSet = [&traits](std::string_view flag) {
        const auto found = traits.properties.find(flag);
        return found != traits.properties.end() && found->second == "true";
    };
    return std::ranges::any_of(words::kWallFlags, isSet) ? std::optional(Tile::Wall) : std::nullopt;
}

/// What the user has called walls.
class WallChoice {
public:
    WallChoice(const Map& map, std::span<const std::string> words) {
        std::set<std::string> names;
        const auto addType = [&names](const Traits& traits) { names.insert(traits.type); };
        for (const Layer& layer : map.layers) {
            if (!layer.chunks.empty() || !layer.objects.empty())
                names.insert(layer.names.begin(), layer.names.end());
            std::ranges::for_each(layer.objects, addType, &Object::traits);
        }
        for (const Tileset* tileset : map.tilesets.all())
            for (const auto& [id, traits] : tileset->tiles)
                addType(traits);
        names.erase("");
        m_choices.assign(names.begin(), names.end());
        for (const std::string& word : words)
            add(map, word);
    }

    const std::vector<std::string>& choices() const { return m_choices; }
    bool takes(const Layer& layer) const {
        return std::ranges::any_of(
            layer.names, [this](const std::string& name) { return m_names.contains(canonicalName(name)); });
    }
    bool takes(const Traits& traits) const { return m_names.contains(traits.type); }
    bool takes(const TileUse& tile) const {
        return takes(*tile.traits) || std::ranges::any_of(m_ranges, [&tile](const Range& range) {
                   return range.tileset == tile.tileset && tile.id >= range.first && tile.id <= range.last;
               });
    }

private:
    struct Range {
        const Tileset* tileset;
        Gid first;
        Gid last;
    };

    void add(const Map& map, std::string_view word) {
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
        const std::string_view owner =
            colon == std::string_view::npos ? names.front() : word.substr(0, colon);
        const auto found = std::ranges::find(names, canonicalName(owner), canonicalName);
        if (found == names.end())
            map.source.refuse(unknownName("tileset", owner, names));
        m_ranges.push_back({tilesets[found - names.begin()], *first, *last});
    }

    std::vector<std::string> m_choices;
    std::set<std::string> m_names;
    std::vector<Range> m_ranges;
};

/// Lays a map's layers one upon another. A higher tile hides a lower one, unless the user called that a wall.
class GroundReader {
public:
    GroundReader(const Map& map, const Surface& plane, const WallChoice& walls, Tally& ignored)
        : m_map(map),
          m_plane(plane),
          m_walls(walls),
          m_ignored(ignored),
          m_ground{std::vector(plane.cellCount(), Tile::Floor)},
          m_isChosen(plane.cellCount()) {}

    Ground take() { return std::move(m_ground); }
    bool hasUnknownTiles() const { return m_hasUnknownTiles; }

    void read(const Layer& layer) {
        const bool isChosen = m_walls.takes(layer);
        const std::string name = inQuotes(layer.names.back());
        if (layer.source.text("type") == "imagelayer") {
            ++m_ignored["the image layer " + name];
        } else if (layer.isHidden && !isChosen) {
            ++m_ignored["the hidden layer " + name];
            m_hasUnknownTiles |= !layer.chunks.empty();
        } else {
            readTiles(layer, isChosen);
            for (const Object& object : layer.objects)
                read(object, isChosen || m_walls.takes(object.traits));
        }
    }

private:
    struct Meaning {
        const Traits* traits;
        std::optional<Tile> tile;
        bool isChosen;
        bool isPiece;
    };

    const Meaning& meaningOf(Gid gid, const Element& layer) {
        if (const auto known = m_meanings.find(withoutFlags(gid)); known != m_meanings.end())
            return known->second;
        if (std::ssize(m_meanings) == kMaxElements)
            layer.refuse("the map uses more than " + std::to_string(kMaxElements) + " different tiles");
        const TileUse use = m_map.tilesets.find(gid, layer);
        const Traits& traits = *use.traits;
        return m_meanings[withoutFlags(gid)] = {&traits, tileOf(traits), m_walls.takes(use),
                                                traits.type == words::kStart || traits.type == words::kFood};
    }

    void lay(Cell cell, Tile tile, bool isChosen) {
        if (isChosen)
            m_isChosen[cell] = true;
        m_ground.tiles[cell] = m_isChosen[cell] ? Tile::Wall : tile;
    }

    void readTiles(const Layer& layer, bool isChosen) {
        int unknown = 0;
        int outside = 0;
        forEachTile(layer, [&](MapPoint point, Gid gid) {
            const Meaning& meaning = meaningOf(gid, layer.source);
            const Cell cell = m_plane.cellOnMap(point);
            if (cell == kNoCell)
                ++outside;
            else if (meaning.isPiece && !meaning.isChosen)
                addPiece(layer, *meaning.traits, point, gid);
            else if (isChosen || meaning.isChosen || meaning.tile)
                lay(cell, meaning.tile.value_or(Tile::Wall), isChosen || meaning.isChosen);
            else
                ++unknown;
        });
        const std::string name = inQuotes(layer.names.back());
        m_ignored["tiles without a meaning in the layer " + name] += unknown;
        m_ignored["tiles off the map in the layer " + name] += outside;
        m_hasUnknownTiles |= unknown > 0;
    }

    void addPiece(const Layer& layer, const Traits& traits, MapPoint point, Gid gid) {
        if (std::ssize(m_ground.pieces) >= kMaxElements)
            layer.source.refuse("the map has more than " + std::to_string(kMaxElements) +
                                " starts and foods");
        m_allowance.spend(kCellsPerDetail * traits.properties.size(), layer.source);
        m_ground.pieces.push_back(
            {.source = layer.source, .traits = traits, .centre = {point.x + 0.5, point.y + 0.5}, .gid = gid});
    }

    void read(const Object& object, bool isChosen) {
        const std::optional<Tile> tile = isChosen ? Tile::Wall : tileOf(object.traits);
        if (!tile) {
            m_ground.pieces.push_back(object);
            return;
        }
        if (object.form == Object::Form::Line) {
            ++m_ignored["walls that are lines, and cover no cell"];
            return;
        }
        std::vector<Run> runs;
        if (object.form == Object::Form::Region) {
            const auto [top, bottom] = std::ranges::minmax(object.outline, {}, &QPointF::y);
            const auto rows =
                static_cast<std::size_t>(std::min<double>(bottom.y() - top.y() + 1, m_map.height));
            m_allowance.spend(rows * object.outline.size(), object.source);
            runs = runsWithin(object.outline, m_map.width, m_map.height);
        }
        bool hasLaid = false;
        for (const Run run : runs) {
            m_allowance.spend(run.end - run.first, object.source);
            for (int x = run.first; x < run.end; ++x, hasLaid = true)
                lay(m_plane.cellOnMap({x, run.y}), *tile, isChosen);
        }
        if (hasLaid)
            return;
        if (const Cell cell = cellUnder(m_plane, object.centre); cell != kNoCell)
            lay(cell, *tile, isChosen);
        else
            ++m_ignored["objects off the map"];
    }

    const Map& m_map;
    const Surface& m_plane;
    const WallChoice& m_walls;
    Tally& m_ignored;
    Ground m_ground;
    std::vector<bool> m_isChosen;
    std::unordered_map<Gid, Meaning> m_meanings;
    Allowance m_allowance;
    bool m_hasUnknownTiles = false;
};

} // namespace

Ground readGround(const Map& map, const Surface& plane, std::span<const std::string> walls, Tally& ignored) {
    const WallChoice choice(map, walls);
    GroundReader reader(map, plane, choice, ignored);
    for (const Layer& layer : map.layers)
        reader.read(layer);
    Ground ground = reader.take();
    if (walls.empty() && reader.hasUnknownTiles() &&
        std::ranges::count(ground.tiles, Tile::Floor) == plane.cellCount())
        throw WallsUnknown(
            map.source.place() +
                ": no tile has the type \"wall\"; say which are walls, by the ids of tiles or by " +
                alternatives(namesOf(choice.choices(), std::identity())),
            choice.choices());
    return ground;
}

Cell cellUnder(const Surface& plane, QPointF point) {
    const bool isOnMap =
        point.x() >= 0 && point.x() < plane.mapWidth() && point.y() >= 0 && point.y() < plane.mapHeight();
    return isOnMap ? plane.cellOnMap({static_cast<int>(point.x()), static_cast<int>(point.y())}) : kNoCell;
}

} // namespace coil::tiled
