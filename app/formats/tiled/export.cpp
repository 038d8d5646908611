#include "app/formats/tiled/export.h"

#include "app/formats/tiled/tiles_picture.h"
#include "app/formats/tiled/words.h"
#include "app/formats/tiled/xml.h"
#include "core/level/legend.h"
#include "core/level/setting_text.h"
#include "core/level/surface_text.h"
#include "core/level/thing_spec.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace coil::tiled {
namespace {

constexpr int kFirstGid = 1;

QString qt(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

QJsonObject property(std::string_view name, const char* type, const QJsonValue& value) {
    return {{"name", qt(name)}, {"type", type}, {"value", value}};
}

QJsonObject property(std::string_view name, std::string_view text) {
    return property(name, "string", qt(text));
}

void addValues(QJsonArray& properties, const SettingValues& values,
               std::span<const Setting* const> settings) {
    for (const Setting* setting : settings) {
        if (!values.contains(setting->name))
            continue;
        const int value = valueOf(*setting, values);
        if (setting->type == SettingType::Flag)
            properties << property(setting->name, "bool", value != 0);
        else if (!setting->names.empty())
            properties << property(setting->name, textOfValue(*setting, value));
        else if (setting->type == SettingType::Decimal)
            properties << property(setting->name, "float", static_cast<double>(value) / kMilli);
        else
            properties << property(setting->name, "int", value);
    }
}

QJsonArray propertiesOf(const Level& level) {
    QJsonArray properties{property(words::kName, level.name), property(words::kMode, level.mode),
                          property(words::kSurface, level.isDrawn ? std::string(nameOf(level.surface.shape()))
                                                                  : textOf(level.surface))};
    if (!level.author.empty())
        properties << property(words::kAuthor, level.author);
    if (!level.description.empty())
        properties << property(words::kDescription, level.description);
    QStringList rules;
    std::ranges::transform(level.extraRules, std::back_inserter(rules), qt);
    properties << property(words::kExtraRules, "string", rules.join(", "));
    addValues(properties, level.settings, declaredSettings(level));
    return properties;
}

QJsonObject tileset() {
    QJsonArray tiles;
    for (const TileSymbol& sign : kTiles)
        tiles << QJsonObject{{"id", tiles.size()}, {"type", qt(sign.name)}};
    tiles << QJsonObject{{"id", kFoodId}, {"type", qt(words::kFood)}};
    for (const std::string_view heading : words::kHeadingNames)
        tiles << QJsonObject{{"id", tiles.size()},
                             {"type", qt(words::kStart)},
                             {"properties", QJsonArray{property(words::kHeading, heading)}}};
    return {{"firstgid", kFirstGid},      {"name", "coil"},
            {"tilewidth", kTileSide},     {"tileheight", kTileSide},
            {"tilecount", kTileCount},    {"columns", kTileCount},
            {"image", qt(kTilesPicture)}, {"imagewidth", kTileCount * kTileSide},
            {"imageheight", kTileSide},   {"tiles", tiles}};
}

/// A line for each row. The corners of a cube's net are empty.
QString csvOf(const Level& level) {
    static_assert(kFirstGid + kFoodId <= 99, "each cell is at most two digits");
    const Surface& surface = level.surface;
    std::vector<std::uint8_t> gids(level.tiles.size());
    std::ranges::transform(level.tiles, gids.begin(),
                           [](Tile tile) { return kFirstGid + (&symbolOf(tile) - kTiles); });
    for (const Cell cell : level.food)
        gids[cell] = kFirstGid + kFoodId;
    std::string csv;
    for (int y = 0; y < surface.mapHeight(); ++y) {
        csv += '\n';
        for (int x = 0; x < surface.mapWidth(); ++x) {
            const Cell cell = surface.cellOnMap({x, y});
            const int gid = cell == kNoCell ? 0 : gids[cell];
            if (gid >= 10)
                csv += static_cast<char>('0' + gid / 10);
            csv += static_cast<char>('0' + gid % 10);
            csv += ',';
        }
    }
    csv.back() = '\n';
    return qt(csv);
}

QJsonObject squareAt(MapPoint point) {
    return {
        {"x", point.x * kTileSide}, {"y", point.y * kTileSide}, {"width", kTileSide}, {"height", kTileSide}};
}

QJsonObject lineThrough(const Surface& surface, Cell first, std::span<const Cell> others) {
    const MapPoint origin = surface.mapPoint(first);
    QJsonArray points{QJsonObject{{"x", 0}, {"y", 0}}};
    for (const Cell cell : others) {
        const MapPoint point = surface.mapPoint(cell);
        points << QJsonObject{{"x", (point.x - origin.x) * kTileSide},
                              {"y", (point.y - origin.y) * kTileSide}};
    }
    return {{"x", origin.x * kTileSide + kTileSide / 2},
            {"y", origin.y * kTileSide + kTileSide / 2},
            {"polyline", points}};
}

QJsonArray objectsOf(const Level& level) {
    const Surface& surface = level.surface;
    QJsonArray objects;
    const auto add = [&objects](QJsonObject object, std::string_view type, const QJsonArray& properties) {
        object["id"] = objects.size() + 1;
        object["type"] = qt(type);
        object["visible"] = true;
        if (!properties.isEmpty())
            object["properties"] = properties;
        objects << object;
    };
    for (const Pose start : level.starts) {
        const MapPoint point = surface.mapPoint(start.cell);
        QJsonObject object = squareAt({point.x, point.y + 1}); // a tile hangs by its bottom left
        object["gid"] = kFirstGid + kFirstStartId + indexOf(start.heading);
        add(object, words::kStart, {});
    }
    for (const Warp& warp : level.warps)
        add(lineThrough(surface, warp.from, {&warp.to, 1}), words::kWarp,
            {property(words::kOneWay, "bool", warp.oneWay)});
    for (int definitions = 0; const Thing& thing : level.things) {
        const ThingSpec& spec = specOf(thing);
        QJsonObject object = thing.route.empty() ? squareAt(spec.isPlaced() ? surface.mapPoint(thing.cell)
                                                                            : MapPoint{2 * definitions++, -2})
                                                 : lineThrough(surface, thing.cell, thing.route);
        object["name"] = qt(thing.name);
        QJsonArray properties;
        if (!thing.text.empty())
            properties << property(spec.textKey, thing.text);
        addValues(properties, thing.values, spec.settings);
        add(object, thing.type, properties);
    }
    return objects;
}

QJsonObject mapOf(const Level& level) {
    const int width = level.surface.mapWidth();
    const int height = level.surface.mapHeight();
    const QJsonArray objects = objectsOf(level);
    const QJsonArray layers{QJsonObject{{"type", "tilelayer"},
                                        {"id", 1},
                                        {"name", "Map"},
                                        {"x", 0},
                                        {"y", 0},
                                        {"width", width},
                                        {"height", height},
                                        {"opacity", 1},
                                        {"visible", true},
                                        {"data", csvOf(level)}},
                            QJsonObject{{"type", "objectgroup"},
                                        {"id", 2},
                                        {"name", "Things"},
                                        {"opacity", 1},
                                        {"visible", true},
                                        {"objects", objects}}};
    return {{"type", "map"},
            {"version", "1.8"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"infinite", false},
            {"width", width},
            {"height", height},
            {"tilewidth", kTileSide},
            {"tileheight", kTileSide},
            {"nextlayerid", layers.size() + 1},
            {"nextobjectid", objects.size() + 1},
            {"properties", propertiesOf(level)},
            {"tilesets", QJsonArray{tileset()}},
            {"layers", layers}};
}

} // namespace

std::string tmxOf(const Level& level) {
    return xmlOf(mapOf(level));
}

std::string tmjOf(const Level& level) {
    // Qt would give each number of a list its own line, so the rows go in as a text, and lose their quotes
    // here.
    constexpr QByteArrayView kOpening = R"("data": ")";
    QByteArray json = QJsonDocument(mapOf(level)).toJson();
    const qsizetype first = json.indexOf(kOpening) + kOpening.size();
    const qsizetype length = json.indexOf('"', first) - first;
    return json.replace(first - 1, length + 2, '[' + json.mid(first, length).replace("\\n", "\n") + ']')
        .toStdString();
}

} // namespace coil::tiled
