#include "app/formats/tiled/import.h"

#include "app/formats/tiled/ground.h"
#include "app/formats/tiled/words.h"
#include "core/base/wording.h"
#include "core/edit/pieces.h"
#include "core/edit/resize.h"
#include "core/edit/rule_edits.h"
#include "core/edit/things.h"
#include "core/level/drawn_map.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

#include <functional>
#include <utility>

namespace coil::tiled {
namespace {

/// Removes a property, so that those left over can be listed. Empty when it is missing.
std::string take(Properties& properties, std::string_view name) {
    auto node = properties.extract(std::string(name));
    return node ? std::move(node.mapped()) : "";
}

void takeRules(Level& level, Properties& properties, const ImportOptions& options) {
    if (const std::string name = take(properties, words::kName); !name.empty())
        rename(level, name);
    const std::string mode = take(properties, words::kMode);
    level.mode = modeNamed(mode.empty() ? options.mode.value_or(kStandardMode) : mode).name;
    for (const QString& rule :
         QString::fromStdString(take(properties, words::kExtraRules)).split(u',', Qt::SkipEmptyParts))
        switchOnRule(level, rule.toStdString());
    for (const Setting* setting : declaredSettings(level))
        if (properties.contains(setting->name))
            changeSetting(level, setting->name, take(properties, setting->name));
}

/// Puts a map's objects on a level that has its tiles and rules, and still lies flat.
class PieceReader {
public:
    PieceReader(Level& level, Tally& ignored)
        : m_level(level), m_ignored(ignored), m_isTaken(level.tiles.size()) {}

    void read(Object object) {
        const std::string type = object.traits.type;
        if (blame(object.source.place(), [&] { return place(object); }))
            for (const auto& [name, value] : object.traits.properties)
                ++m_ignored["the property " + inQuotes(name) + " of the type " + inQuotes(type)];
    }

    void finish() {
        beneathThings([this] { placeFood(m_level, m_food); });
    }

private:
    /// False if it was ignored. Takes the properties that it uses.
    bool place(Object& object) {
        const std::string& type = object.traits.type;
        const ThingSpec* spec = findThing(thingBook(), type);
        const auto isGiven = [&object](const Setting* setting) {
            return object.traits.properties.contains(setting->name);
        };
        if (type == words::kStart)
            return addStart(object);
        if (type == words::kWarp)
            return addWarp(object);
        if (type == words::kFood &&
            std::ranges::none_of(spec->settings, isGiven)) // or else it defines a kind
            return addFood(object);
        if (!spec)
            return ignore(type.empty() ? "objects without a type" : "objects of the type " + inQuotes(type));
        if (!usesRule(m_level, ruleOf(*spec)))
            return ignore("objects of the type " + inQuotes(type) + ", which needs the rule " +
                          inQuotes(ruleOf(*spec).name));
        return addThing(object, *spec);
    }

    /// Placing clears a cell, but in a file a thing may share one.
    void beneathThings(const std::function<void()>& edit) {
        std::vector<Thing> things = std::exchange(m_level.things, {});
        edit();
        m_level.things = std::move(things);
    }

    bool ignore(const std::string& what) {
        ++m_ignored[what];
        return false;
    }

    /// A start, a food and each end of a warp need floor to themselves.
    bool claim(std::initializer_list<Cell> cells, const Object& object) {
        if (std::ranges::any_of(cells, [this](Cell cell) {
                return cell == kNoCell || m_isTaken[cell] || m_level.tiles[cell] != Tile::Floor;
            }))
            return ignore("objects of the type " + inQuotes(object.traits.type) +
                          " that are not on bare floor");
        for (const Cell cell : cells)
            m_isTaken[cell] = true;
        return true;
    }

    Cell cellOf(QPointF point) const { return cellUnder(m_level.surface, point); }

    Heading headingOf(Object& object, Cell cell) const {
        const std::string name = take(object.traits.properties, words::kHeading);
        if (name.empty() && object.gid == 0 &&
            object.quarterTurns == 0) { // nothing says, so look for a way out
            const auto* open = std::ranges::find_if(kHeadings, [&](Heading heading) {
                const Cell ahead = m_level.surface.step({cell, heading}).cell;
                return ahead != kNoCell && m_level.tiles[ahead] == Tile::Floor;
            });
            return open == kHeadings.end() ? Heading::East : *open;
        }
        const auto* named =
            std::ranges::find(words::kHeadingNames, name.empty() ? "east" : canonicalName(name));
        if (named == words::kHeadingNames.end())
            throw Refusal(unknownName(words::kHeading, name, words::kHeadingNames));
        return turned(flipped(kHeadings[named - words::kHeadingNames.begin()], object.gid),
                      object.quarterTurns);
    }

    bool addStart(Object& object) {
        if (std::ssize(m_level.starts) == kMaxSeats)
            return ignore("starts beyond the first " + std::to_string(kMaxSeats));
        const Cell cell = cellOf(object.centre);
        if (!claim({cell}, object))
            return false;
        m_level.starts.push_back({cell, headingOf(object, cell)});
        return true;
    }

    bool addFood(const Object& object) {
        if (std::ssize(m_food) == kMaxDrawnFood)
            return ignore("foods beyond the first " + std::to_string(kMaxDrawnFood));
        const Cell cell = cellOf(object.centre);
        if (!claim({cell}, object))
            return false;
        m_food.push_back(cell);
        return true;
    }

    bool addWarp(Object& object) {
        if (object.form != Object::Form::Line ||
            cellOf(object.outline.front()) == cellOf(object.outline.back()))
            return ignore("warps that are not a polyline from one cell to another");
        const Warp warp{cellOf(object.outline.front()), cellOf(object.outline.back()),
                        take(object.traits.properties, words::kOneWay) == "true"};
        if (!claim({warp.from, warp.to}, object))
            return false;
        beneathThings([&] { placeWarp(m_level, warp); });
        return true;
    }

    bool addThing(Object& object, const ThingSpec& spec) {
        Properties& properties = object.traits.properties;
        Thing thing{.type = std::string(spec.type),
                    .name = spec.nameKey.empty() ? "" : take(properties, spec.nameKey)};
        if (thing.name.empty())
            thing.name = object.source.text("name");
        if (spec.isPlaced()) {
            thing.cell = cellOf(object.centre);
            if (object.form == Object::Form::Line && !spec.routeKey.empty())
                for (const QPointF point : std::span(object.outline).subspan(1))
                    thing.route.push_back(cellOf(point));
            if (thing.cell == kNoCell || std::ranges::count(thing.route, kNoCell) > 0)
                return ignore("objects off the map");
        }
        for (const Setting* setting : spec.settings)
            if (properties.contains(setting->name))
                thing.values[std::string(setting->name)] =
                    parseValue(*setting, take(properties, setting->name));
        appendThing(m_level, std::move(thing));
        return true;
    }

    Level& m_level;
    Tally& m_ignored;
    std::vector<bool> m_isTaken;
    std::vector<Cell> m_food;
};

/// A surface with a size, and nothing on it, leaves the map to the mode.
std::vector<std::string> takeShape(Level& level, const std::string& surface) {
    std::vector<std::string> lost = reshape(level, parseShape(surface));
    if (surface.find(':') != std::string::npos && piecesOf(level).empty() &&
        std::ranges::count(level.tiles, Tile::Floor) == level.surface.cellCount())
        level.isDrawn = false;
    return lost;
}

} // namespace

Imported importMap(const std::string& path, const ImportOptions& options, const FileReader& read) {
    const Map map = readMap(path, read);
    Imported imported;
    Level& level = imported.level;
    Properties properties = map.source.properties();
    blame(path, [&] {
        level.surface = checkedSurface(Shape::Plane, map.width, map.height);
        takeRules(level, properties, options);
    });

    Tally ignored;
    Ground ground = readGround(map, level.surface, options.walls, ignored);
    level.tiles = std::move(ground.tiles);
    PieceReader pieces(level, ignored);
    for (Object& object : ground.pieces)
        pieces.read(std::move(object));
    pieces.finish();
    imported.ignored = dropOrphans(level);
    if (const std::string surface = take(properties, words::kSurface); !surface.empty() && !options.shape)
        std::ranges::move(blame(path, [&] { return takeShape(level, surface); }),
                          std::back_inserter(imported.ignored));

    for (const auto& [name, value] : properties)
        ++ignored["the map's property " + inQuotes(name)];
    for (const auto& [what, count] : ignored)
        if (count > 0)
            imported.ignored.push_back(
                count == 1 && what.starts_with("the ") ? what : what + " (" + std::to_string(count) + ')');
    return imported;
}

} // namespace coil::tiled
