// What the shapes, tiles and properties of a Tiled map come to, and what the import says about them.

#include "app/formats/bitmap.h"
#include "app/formats/formats.h"
#include "core/level/drawn_map.h"
#include "tests/support/refusal_of.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>
#include <QtMath>

#include <complex>
#include <set>

using namespace coil;
using testing::refusalOf;

namespace {

using Lines = std::vector<std::string>;

// A map's cells are 10 pixels wide.

QString tmx(const QString& content, int width = 6, int height = 4) {
    return QString(
               R"(<map orientation="orthogonal" width="%1" height="%2" tilewidth="10" tileheight="10">%3</map>)")
        .arg(QString::number(width), QString::number(height), content);
}
QString tmj(const QString& content) {
    return R"({"type": "map", "orientation": "orthogonal", "width": 6, "height": 4, "tilewidth": 10, "tileheight": 10, )" +
           content + '}';
}
QString objects(const QString& list) {
    return R"(<objectgroup name="Things">)" + list + "</objectgroup>";
}
QString properties(const std::vector<std::pair<QString, QString>>& values) {
    QString list;
    for (const auto& [name, value] : values)
        list += QString(R"(<property name="%1" value="%2"/>)").arg(name, value);
    return "<properties>" + list + "</properties>";
}
/// Four tiles, but its picture holds six.
QString tileset(const QString& tiles) {
    return R"(<tileset firstgid="1" name="land" tilewidth="10" tileheight="10" tilecount="4" margin="1" spacing="1">
              <image source="land.png"/>)" +
           tiles + "</tileset>";
}
QString topRow(const QString& gids, const QString& attributes = {}, const QString& content = {}) {
    return QString(R"(<layer name="Row" width="6" height="1" %1>%2<data encoding="csv">%3</data></layer>)")
        .arg(attributes, content, gids);
}

Imported importedBytes(const QByteArray& bytes, const Lines& walls = {}) {
    return importLevel("a.tmx", {walls}, [&bytes](const std::string& path) {
        return path == "land.png" ? encodePng({23, 34, std::vector<Pixel>(23 * 34)}) : bytes.toStdString();
    });
}
Imported imported(const QString& map, const Lines& walls = {}) {
    return importedBytes(map.toUtf8(), walls);
}

QString joined(const Lines& lines) {
    QStringList list;
    std::ranges::transform(lines, std::back_inserter(list), QString::fromStdString);
    return list.join('|');
}
QString wallsOf(const Imported& map) {
    return joined(drawMap({.surface = map.level.surface, .tiles = map.level.tiles}));
}
QString wallsOfShape(const QString& attributes, const QString& shape = {}) {
    return wallsOf(
        imported(tmx(objects(QString(R"(<object type="wall" %1>%2</object>)").arg(attributes, shape)))));
}

} // namespace

class TiledMeaningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCapsuleCoversWhatLiesNearItsAxis() {
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            const double width = random.bounded(30, 130);
            const double height = random.bounded(30, 130);
            const int degrees = random.bounded(360);
            const Level level =
                imported(
                    tmx(objects(
                            QString(
                                R"(<object type="wall" x="200" y="200" width="%1" height="%2" rotation="%3"><capsule/></object>)")
                                .arg(width)
                                .arg(height)
                                .arg(degrees)),
                        40, 40))
                    .level;
            const double radius = std::min(width, height) / 2;
            const std::complex turn = std::polar(1.0, -qDegreesToRadians(1.0 * degrees));
            for (Cell cell = 0; cell < level.surface.cellCount(); ++cell) {
                const MapPoint at = level.surface.mapPoint(cell);
                const std::complex point = std::complex(at.x * 10 - 195.0, at.y * 10 - 195.0) * turn;
                const double distance =
                    std::abs(point - std::complex(std::clamp(point.real(), radius, width - radius),
                                                  std::clamp(point.imag(), radius, height - radius)));
                if (std::abs(distance - radius) > 0.1)
                    QCOMPARE(level.tiles[cell] == Tile::Wall, distance < radius);
            }
        }
        QCOMPARE(wallsOf(imported(tmj(R"("layers": [{"type": "objectgroup", "objects": [
                     {"type": "wall", "x": 0, "y": 0, "width": 60, "height": 40, "capsule": true}]}])"))),
                 ".####.|######|######|.####.");
    }

    void aThinWallKeepsItsLength() {
        QCOMPARE(wallsOfShape(R"(x="10" y="18" width="40" height="4")"), "......|......|.####.|......");
        QCOMPARE(wallsOfShape(R"(x="10" y="11" width="20" height="0")"), "......|.##...|......|......");
        QCOMPARE(wallsOfShape(R"(x="22" y="0" width="40" height="4" rotation="90")"),
                 "..#...|..#...|..#...|..#...");
        QCOMPARE(wallsOfShape(R"(x="58" y="0" width="4" height="30")"), ".....#|.....#|.....#|......");
        QCOMPARE(wallsOfShape(R"(x="0" y="11" width="50" height="2")", "<ellipse/>"),
                 "......|#####.|......|......");
        QCOMPARE(wallsOfShape(R"(x="10" y="10")", R"(<polygon points="0,0 40,0 40,2 2,2 2,30 0,30"/>)"),
                 "......|.####.|.#....|.#....");
        VERIFY_CONTAINS(
            joined(imported(tmx(objects(R"(<object type="wall" width="40" height="2"/>)"))).changes),
            "shapes thinner than a cell have become a cell thick (1)");
    }

    void aThinWallHasNoGapAtAnyAngle() {
        for (int degrees = 0; degrees < 360; degrees += 7) {
            for (const int thickness : {1, 4, 8}) {
                const Level level =
                    imported(
                        tmx(objects(
                                QString(
                                    R"(<object type="wall" x="203" y="201" width="150" height="%1" rotation="%2"/>)")
                                    .arg(thickness)
                                    .arg(degrees)),
                            40, 40))
                        .level;
                const std::complex along = std::polar(1.0, qDegreesToRadians(1.0 * degrees));
                std::set<int> columns;
                std::set<int> rows;
                for (Cell cell = 0; cell < level.surface.cellCount(); ++cell) {
                    if (const MapPoint at = level.surface.mapPoint(cell); level.tiles[cell] == Tile::Wall) {
                        columns.insert(at.x);
                        rows.insert(at.y);
                        QVERIFY(std::abs((std::complex(at.x * 10 - 198.0, at.y * 10 - 196.0) / along).imag() -
                                         thickness / 2.0) < 10);
                    }
                }
                for (const auto& [lines, share] : {std::pair{columns, along.real()}, {rows, along.imag()}}) {
                    QCOMPARE(std::ssize(lines), *lines.rbegin() - *lines.begin() + 1);
                    QVERIFY(std::ssize(lines) >= 15 * std::abs(share) - 2);
                }
            }
        }
    }

    void wallsThatAreNamedAreTakenFromHiddenLayersAndGroups() {
        const QString map = tmx(tileset(R"(<tile id="1" type="rock"/>)") + R"(<group visible="0">)" +
                                topRow("1,2,0,0,0,2147483650") +
                                objects(R"(<object type="rock" y="10" width="30" height="10"/>
                                           <object type="wall" y="30" width="30" height="10"/>
                                           <object gid="3" x="50" y="40"/>)") +
                                "</group>");
        QCOMPARE(wallsOf(imported(map, {"Rock"})), ".#...#|###...|......|......");
        QCOMPARE(wallsOf(imported(map, {"0", "2"})), "#.....|......|......|.....#");
        VERIFY_CONTAINS(joined(imported(map, {"rock"}).ignored),
                        "the hidden layer \"Row\", but for the walls");
        VERIFY_CONTAINS(joined(imported(map, {"3"}).ignored),
                        "the choice of walls: nothing on the map fits it");
    }

    void startsAndLabelsInALayerOfWallsDoNotBecomeWalls() {
        const Imported map =
            imported(tmx(objects(R"(<object width="20" height="10"/><object type="start" x="35" y="15"/>
            <object y="30" width="60" height="10"><text>Walls go here</text></object>)")),
                     {"Things"});
        QCOMPARE(joined(drawMap(map.level)), "##....|...>..|......|......");
    }

    void aTileWithACollisionShapeIsAWallUnlessSomethingSaysOtherwise() {
        const QString box = R"(<objectgroup><object width="10" height="4"/></objectgroup>)";
        const QString map = tmx(
            tileset(R"(<tile id="0">)" + box + R"(</tile><tile id="1" type="floor">)" + box +
                    R"(</tile><tile id="2">)" + properties({{"collides", "false"}}) + box +
                    R"(</tile><tile id="3"><objectgroup><object><point/></object></objectgroup></tile>)") +
            topRow("1,2,3,4,2684354561,0") + objects(R"(<object gid="1" x="0" y="40"/>)"));
        QCOMPARE(wallsOf(imported(map)), "#...#.|......|......|#.....");
        VERIFY_CONTAINS(joined(imported(map).changes),
                        "tiles with a collision shape have become whole walls (3)");
        QCOMPARE(wallsOf(imported(map, {"3"})), "...#..|......|......|......");
        QCOMPARE(wallsOf(imported(tmj(R"("tilesets": [{"firstgid": 1, "tiles": [{"id": 1, "objectgroup":
                     {"objects": [{"polygon": [{"x": 0, "y": 0}, {"x": 9, "y": 0}, {"x": 0, "y": 9}]}]}}]}],
                     "layers": [{"type": "tilelayer", "width": 3, "height": 1, "data": [1, 2, 1]}])"))),
                 ".#....|......|......|......");
    }

    void aTilesetHasAsManyTilesAsItsPictureHasGrownTo() {
        const auto with = [](const char* gids) {
            return tmx(tileset(R"(<tile id="0" type="wall"/>)") + topRow(gids));
        };
        QCOMPARE(wallsOf(imported(with("1,5,6,0,0,1"))), "#....#|......|......|......");
        VERIFY_CONTAINS(refusalOf([&] { imported(with("1,5,7,0,0,1")); }), "no tileset has the tile 7");
    }

    void listsAreReadInBothSyntaxes() {
        const Lines rules{"speed-up", "bounty"};
        const Imported xml =
            imported(tmx(R"(<properties><property name="extra-rules" type="list"><item value="speed-up"/>
            <item type="list"><item>bounty</item></item></property><property name="tags" type="list"/>
            <property name="speed" type="class"><properties><property name="x" value="3"/></properties></property></properties>)"));
        const Imported json =
            imported(tmj(R"("properties": [{"name": "extra-rules", "type": "list", "value": [
            {"type": "string", "value": "speed-up"}, {"type": "list", "value": [{"type": "string", "value": "bounty"}]}]},
            {"name": "tags", "type": "list", "value": []}, {"name": "speed", "type": "class", "value": {"x": 3}}])"));
        QCOMPARE(xml.level.extraRules, rules);
        QCOMPARE(json.level.extraRules, rules);
        QCOMPARE(xml.ignored.size(), 2U);
        QCOMPARE(json.ignored, xml.ignored);
    }

    void anotherGamesPropertiesAreListedAndTheRestIsRead() {
        const Imported map = imported(tmx(
            properties({{"mode", "deathmatch"},
                        {"surface", "ice:thin"},
                        {"theme", "desert"},
                        {"speed", "4000"},
                        {"foods", "3"},
                        {"extra-rules", "friendly-fire, keys, monsters"},
                        {"name", QString(300, 'n')}}) +
            tileset(properties({{"biome", "dry"}}) + R"(<tile id="0">)" +
                    properties({{"Solid", "1"}, {"damage", "3"}}) + "</tile>") +
            topRow("1,0,0,0,0,0", {}, properties({{"depth", "2"}})) +
            objects(R"(<object type="start" x="5" y="15">)" + properties({{"heading", "90"}}) +
                    R"(</object><object type="key" x="25" y="15">)" + properties({{"colour", "#ffff0000"}}) +
                    R"(</object><object type="food" x="35" y="15">)" + properties({{"worth", "5"}}) +
                    R"(</object><object type="monster" x="45" y="15"/>)")));
        QCOMPARE(joined(drawMap(map.level)), "#.....|>..*..|......|......");
        QCOMPARE(map.level.mode, "classic");
        QCOMPARE(map.level.settings, (SettingValues{{"foods", 3}}));
        QCOMPARE(map.level.things.size(), 1U);
        for (const char* word : {"deathmatch", "ice", "desert", "4000", "friendly-fire", "name", "biome",
                                 "damage", "depth", "90", "#ffff0000", "worth", "monster"})
            VERIFY_CONTAINS(joined(map.ignored), QString("\"%1\"").arg(word));
    }

    void whatIsBentOrCutIsSaid() {
        const Imported map = imported(
            tmx(tileset(R"(<tile id="0" type="wall"/>)").replace(R"(tileheight="10")", R"(tileheight="20")") +
                topRow("1,0,0,0,0,0", R"(offsetx="3")") +
                objects(R"(<object type="wall" x="50" width="30" height="10" visible="0"/>
                       <object type="start" y="20" width="30" height="10"/>)")));
        QCOMPARE(joined(map.ignored), "parts of objects that lie off the map (1)");
        QCOMPARE(joined(map.changes),
                 "hidden objects count as visible ones (1)|"
                 "objects of the type \"start\" stand on one cell, though they cover several (1)|"
                 "the layer \"Row\" was moved onto the grid|"
                 "tiles larger than a cell fill only their own cell (1)");
    }

    void aLayerOfAnUnknownTypeIsListed() {
        QCOMPARE(joined(imported(tmj(R"("layers": [{"name": "Fog", "type": "mist"}])")).ignored),
                 R"(the layer "Fog" of the unknown type "mist")");
    }

    void xmlIsReadInItsOwnEncodingAndJsonAsksForUtf8() {
        const QString map = tmx(properties({{"name", "Été"}})) + "\r\n";
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            const auto encoded = [encoding](const QString& text) -> QByteArray {
                return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
            };
            for (const char* head : {"", "<?xml version='1.0'?>", "<?xml version='1.0' encoding='UTF-16'?>"})
                QCOMPARE(importedBytes(encoded(head + map)).level.name, "Été");
            VERIFY_CONTAINS(refusalOf([&] { importedBytes(encoded(tmj(R"("layers": [])"))); }),
                            "save the file as UTF-8");
        }
        VERIFY_CONTAINS(refusalOf([&] { importedBytes(map.toLatin1()); }), "save the file as UTF-8");
        QCOMPARE(importedBytes("<?xml version='1.0' encoding='ISO-8859-1'?>" + map.toLatin1()).level.name,
                 "Été");
    }
};

QTEST_APPLESS_MAIN(TiledMeaningTest)
#include "tiled_meaning_test.moc"
