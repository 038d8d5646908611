#include "app/formats/tiled/import.h"

#include "app/formats/tiled/tile_grid.h"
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

/// Gives a property to `use`, unless it is missing or empty. Another game may have a property of the same
/// name, so a value that `use` refuses is only reported. `what` names the property there.
void offer(std::string_view value, const std::string& what, ImportReport& report, const auto& use) {
    try {
        if (!value.empty())
            use(value);
    } catch (const Refusal& refusal) {
        report.ignore(what + ": " + refusal.what());
    }
}

std::string mapProperty(std::string_view name) {
    return "the map's property " + inQuotes(name);
}

void takeRules(Level& level, Properties& properties, const ImportOptions& options, ImportReport& report) {
    const auto offerProperty = [&](std::string_view name, const auto& use) {
        offer(take(properties, name), mapProperty(name), report, use);
    };
    offerProperty(words::kName, [&](std::string_view name) { rename(level, name); });
    offerProperty(words::kAuthor, [&](std::string_view author) { setAuthor(level, author); });
    offerProperty(words::kDescription, [&](std::string_view text) { setDescription(level, text); });
    level.mode = modeNamed(options.mode.value_or(kStandardMode)).name;
    offerProperty(words::kMode, [&](std::string_view mode) { level.mode = modeNamed(mode).name; });
    for (const QString& rule :
         QString::fromStdString(take(properties, words::kExtraRules)).replace(u'\n', u',').split(u','))
        offer(rule.trimmed().toStdString(), "an entry of " + mapProperty(words::kExtraRules), report,
              [&](std::string_view name) { switchOnRule(level, name); });
    for (const Setting* setting : declaredSettings(level))
        offerProperty(setting->name,
                      [&](std::string_view value) { changeSetting(level, setting->name, value); });
}

bool coversSeveralCells(const Object& object) {
    const QSizeF size = object.bounds().size();
    return object.form == Object::Form::Region && std::max(size.width(), size.height()) >= 2;
}

/// Puts a map's objects on a level that has its tiles and rules, and still lies flat.
class PieceReader {
public:
    PieceReader(Level& level, ImportReport& report)
        : m_level(level), m_report(report), m_isTaken(level.tiles.size()) {}

    void read(Object object) {
        const std::string type = "the type " + inQuotes(object.metadata.type);
        try {
            if (!place(object))
                return;
        } catch (const Refusal& refusal) {
            return m_report.ignore("objects of " + type + ": " + refusal.what());
        }
        m_report.ignore(object.metadata.properties, type);
        m_report.change("objects of " + type + " stand on one cell, though they cover several",
                        coversSeveralCells(object));
    }

    void finish() {
        beneathThings([this] { placeFood(m_level, m_food); });
    }

private:
    /// False if it was ignored. Takes the properties that it uses.
    bool place(Object& object) {
        const std::string& type = object.metadata.type;
        const ThingSpec* spec = findThing(thingBook(), type);
        const auto isGiven = [&object](const Setting* setting) {
            return object.metadata.properties.contains(setting->name);
        };
        if (type == words::kStart)
            return addStart(object);
        if (type == words::kWarp)
            return addWarp(object);
        if (type == words::kFood && // unless it defines a kind of food
            !(usesRule(m_level, ruleOf(*spec)) && std::ranges::any_of(spec->settings, isGiven)))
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
        m_report.ignore(what);
        return false;
    }

    /// A start, a food and each end of a warp need floor to themselves.
    bool claim(std::initializer_list<Cell> cells, const Object& object) {
        if (std::ranges::any_of(cells, [this](Cell cell) {
                return cell == kNoCell || m_isTaken[cell] || plainOf(m_level.tiles[cell]) != Tile::Floor;
            }))
            return ignore("objects of the type " + inQuotes(object.metadata.type) +
                          " that are not on bare floor");
        for (const Cell cell : cells)
            m_isTaken[cell] = true;
        return true;
    }

    Cell cellOf(QPointF point) const { return cellUnder(m_level.surface, point); }

    void offerProperty(Object& object, std::string_view name, const auto& use) {
        offer(take(object.metadata.properties, name),
              "the property " + inQuotes(name) + " of the type " + inQuotes(object.metadata.type), m_report,
              use);
    }

    Heading headingOf(Object& object, Cell cell) {
        std::optional<Heading> stated;
        offerProperty(object, words::kHeading, [&stated](std::string_view name) {
            const auto* named = std::ranges::find(words::kHeadingNames, canonicalName(name));
            if (named == words::kHeadingNames.end())
                throw Refusal(unknownName(words::kHeading, name, words::kHeadingNames));
            stated = kHeadings[named - words::kHeadingNames.begin()];
        });
        if (!stated && object.gid == 0 && object.quarterTurns == 0) { // nothing says, so look for a way out
            const auto* open = std::ranges::find_if(kHeadings, [&](Heading heading) {
                const Cell ahead = m_level.surface.step({cell, heading}).cell;
                return ahead != kNoCell && isWalkable(m_level.tiles[ahead]);
            });
            return open == kHeadings.end() ? Heading::East : *open;
        }
        return turned(flipped(stated.value_or(Heading::East), object.gid), object.quarterTurns);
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
        static constexpr Setting kOneWay{.name = words::kOneWay, .type = SettingType::Flag};
        Warp warp{cellOf(object.outline.front()), cellOf(object.outline.back())};
        offerProperty(object, kOneWay.name,
                      [&warp](std::string_view value) { warp.oneWay = parseValue(kOneWay, value) != 0; });
        if (!claim({warp.from, warp.to}, object))
            return false;
        beneathThings([&] { placeWarp(m_level, warp); });
        return true;
    }

    bool addThing(Object& object, const ThingSpec& spec) {
        Thing thing{.type = std::string(spec.type),
                    .name = spec.nameKey.empty() ? "" : take(object.metadata.properties, spec.nameKey)};
        if (thing.name.empty())
            thing.name = object.source.text("name");
        if (spec.isPlaced()) {
            thing.cell = cellOf(object.centre);
            if (object.form == Object::Form::Line && !spec.routeKey.empty())
                for (const QPointF point : std::span(object.outline).subspan(1))
                    thing.route.push_back(cellOf(point));
            if (spec.routeShape(thing) == RouteShape::Area && coversSeveralCells(object)) {
                const QRectF centres = object.bounds().adjusted(0.5, 0.5, -0.5, -0.5);
                thing.cell = cellOf(centres.topLeft());
                thing.route = {cellOf(centres.bottomRight())};
                object.form = Object::Form::Point; // Nothing of its extent is lost.
            }
            if (thing.cell == kNoCell || std::ranges::count(thing.route, kNoCell) > 0)
                return ignore("objects off the map");
        }
        for (const Setting* setting : spec.settings)
            offerProperty(object, setting->name, [&](std::string_view value) {
                thing.values.insert_or_assign(std::string(setting->name), parseValue(*setting, value));
            });
        appendThing(m_level, std::move(thing));
        if (!spec.textKey.empty())
            offerProperty(object, spec.textKey, [this](std::string_view text) {
                setThingText(m_level, static_cast<int>(m_level.things.size()) - 1,
                             QString::fromUtf8(QByteArrayView(text)).simplified().toStdString());
            });
        return true;
    }

    Level& m_level;
    ImportReport& m_report;
    std::vector<bool> m_isTaken;
    std::vector<Cell> m_food;
};

/// A surface with a size, and nothing on it, leaves the map to the mode.
std::vector<std::string> takeShape(Level& level, const std::string& surface, ImportReport& report) {
    Shape shape = Shape::Plane;
    offer(surface, mapProperty(words::kSurface), report,
          [&shape](std::string_view text) { shape = parseShape(text); });
    std::vector<std::string> lost = reshape(level, shape);
    if (canonicalName(surface).starts_with(std::string(nameOf(shape)) + ':') && piecesOf(level).empty() &&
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
    ImportReport report;
    prefixRefusals(path, [&] {
        level.surface = checkedSurface(Shape::Plane, map.width, map.height);
        takeRules(level, properties, options, report);
    });

    TileGrid grid = readTileGrid(map, level.surface, options.walls, report);
    level.tiles = std::move(grid.tiles);
    PieceReader pieces(level, report);
    for (Object& object : grid.pieces)
        pieces.read(std::move(object));
    pieces.finish();
    imported.ignored = dropThingsWithUnknownNames(level);
    if (const std::string surface = take(properties, words::kSurface); !options.shape)
        std::ranges::move(prefixRefusals(path, [&] { return takeShape(level, surface, report); }),
                          std::back_inserter(imported.ignored));

    for (const auto& [name, value] : properties)
        report.ignore(mapProperty(name));
    for (const Tileset* tileset : map.tilesets.all())
        report.ignore(tileset->source.properties(), "the tileset " + inQuotes(tileset->name));
    report.addTo(imported);
    return imported;
}

} // namespace coil::tiled
