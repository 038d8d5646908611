#include "app/formats/bitmap.h"
#include "app/formats/formats.h"
#include "app/formats/tiled/export.h"
#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "core/level/drawn_map.h"
#include "tests/support/bot_match.h"
#include "tests/support/random_edits.h"
#include "tests/support/terrain_level.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

using Lines = std::vector<std::string>;

constexpr const char* kSamples = COIL_SOURCE "/tests/app/formats/samples";
constexpr const char* kTiledArenas = COIL_SOURCE "/../shared/data/tiled";
constexpr const char* kTiledExamples = "/usr/share/doc/tiled/examples";
constexpr const char* kNibbles = "/usr/share/gnome-nibbles/levels";

QByteArray contentOf(const QString& path) {
    return QByteArray::fromStdString(readFile(path, path.toStdString(), kMaxLevelMegabytes));
}
QByteArray sample(const char* name) {
    return contentOf(QDir(kSamples).filePath(name));
}
Imported importedFrom(const char* folder, const QString& name, const ImportOptions& options = {}) {
    return importLevel(QDir(folder).filePath(name).toStdString(), options);
}
/// As if the bytes lay beside the samples.
Imported imported(const QByteArray& bytes, const std::string& name, const ImportOptions& options = {}) {
    return importLevel(name, options, [&](const std::string& path) {
        return path == name ? bytes.toStdString() : readFile(QDir(kSamples).filePath(path.c_str()), path, 1);
    });
}
QString refusalOf(const QByteArray& bytes, const std::string& name, const ImportOptions& options = {}) {
    try {
        imported(bytes, name, options);
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "it was not refused";
}

QByteArray joined(const Lines& lines) {
    QByteArray text;
    for (const std::string& line : lines)
        text += line.c_str() + QByteArray("|");
    return text;
}
QByteArray pictureOf(const Level& level) {
    return joined(drawMap(level));
}
QByteArray wallsOf(const Level& level) {
    return pictureOf({.surface = level.surface, .tiles = level.tiles});
}

/// 4×2 cells, in two tilesets without any wall.
QByteArray untypedMap(const QByteArray& objects = {}) {
    return R"(<map orientation="orthogonal" width="4" height="2" tilewidth="10" tileheight="10">
        <tileset firstgid="1" name="land" tilecount="4"><tile id="3" type="Water"/></tileset>
        <tileset firstgid="5" name="town" tilecount="4"/>
        <layer name="Soil" width="4" height="2"><data encoding="csv">1,2,3,4,1,1,1,6</data></layer>
        <group name="Collision" visible="0">
          <layer name="Fence" width="4" height="2"><data encoding="csv">0,0,0,0,5,0,0,0</data></layer>
        </group>
        <objectgroup name="Shapes">)" +
           objects + "</objectgroup></map>";
}

QByteArray packedLayer(int side, const QByteArray& zlibData) {
    return QByteArray(
               R"(<layer name="Bomb" width="N" height="N"><data encoding="base64" compression="zlib">)")
               .replace("N", QByteArray::number(side)) +
           zlibData.toBase64() + "</data></layer>";
}
QByteArray zeros(int count) {
    return qCompress(QByteArray(count, 0)).mid(4);
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    std::string scratch(const QString& name) const { return m_folder.filePath(name).toStdString(); }

    /// True if the real Tiled could do it.
    bool rewriteWithTiled(const std::string& from, const std::string& to) const {
        QProcessEnvironment environment;
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("HOME", m_folder.path());
        environment.insert("XDG_RUNTIME_DIR", m_folder.path());
        QProcess tiled;
        tiled.setProcessEnvironment(environment);
        tiled.start(m_tiled,
                    {"--export-map", to.ends_with(".tmx") ? "tmx" : "json", from.c_str(), to.c_str()});
        return tiled.waitForFinished() && tiled.exitStatus() == QProcess::NormalExit && tiled.exitCode() == 0;
    }

    QTemporaryDir m_folder;
    QString m_tiled = QStandardPaths::findExecutable("tiled");

private Q_SLOTS:
    void objectsLieWhereTiledShowsThem() {
        const Level level = importedFrom(kSamples, "yard.tmx").level;
        QCOMPARE(pictureOf(level), "####....|.>..*.##|..^...##|........|v......*|");
        QCOMPARE(level.warps, (std::vector<Warp>{{35, 37, true}}));
        QCOMPARE(level.name, "Cour d'été");
        QCOMPARE(level.settings, (SettingValues{{"speed", 7500}, {"start-length", 2}}));
    }

    void anImportListsWhatItIgnored() {
        QCOMPARE(
            joined(importedFrom(kSamples, "yard.tmx").ignored),
            R"(objects of the type "npc" (1)|objects of the type "start" that are not on bare floor (1)|)"
            R"(the hidden layer "Secret"|the image layer "Sky"|the map's property "music"|)"
            R"(the property "tint" of the type "warp"|tiles without a meaning in the layer "Ground" (1)|)");
    }

    void everyEncodingIsReadAndAnInfiniteMapIsCropped() {
        QCOMPARE(pictureOf(importedFrom(kSamples, "encodings.tmj").level), "#>#.#.#.#.|.#.#.#.#.#|");
    }

    void theUserSaysWhichUntypedTilesAreWalls() {
        const auto with = [](const Lines& walls) {
            return wallsOf(imported(untypedMap(), "a.tmx", {walls}).level);
        };
        QCOMPARE(with({"fence"}), "....|#...|");
        QCOMPARE(with({"Collision", "water"}), "...#|#...|");
        QCOMPARE(with({"land:1-2", "town:1"}), ".##.|...#|");
        try {
            with({});
            QFAIL("it guessed the walls");
        } catch (const WallsUnknown& question) {
            QCOMPARE(joined(question.choices()), "Collision|Fence|Soil|water|");
        }
        QVERIFY(refusalOf(untypedMap(), "a.tmx", {{"Fense"}}).contains("did you mean \"Fence\"?"));
        QVERIFY(refusalOf(untypedMap(), "a.tmx", {{"1"}}).contains("as TILESET:ID; choose land or town"));
        QVERIFY(refusalOf(untypedMap(), "a.tmx", {{"Soil"}}).contains("no floor"));
    }

    void shapesCoverTheCellsWhoseCentresTheyHold() {
        const auto with = [](const char* object) {
            return wallsOf(imported(untypedMap(object), "a.tmx", {{"Shapes"}}).level);
        };
        QCOMPARE(with(R"(<object x="0" y="0"><polygon points="0,0 40,0 0,20"/></object>)"), "###.|#...|");
        QCOMPARE(with(R"(<object x="20" y="0" width="20" height="10" rotation="90"/>)"), ".#..|.#..|");
        QCOMPARE(with(R"(<object x="0" y="-11" width="40" height="28"><ellipse/></object>)"), "####|.##.|");
        QCOMPARE(with(R"(<object x="31" y="11" width="1" height="1"/>)"), "....|...#|");
    }

    void aBrokenMapIsRefusedWithPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto yard = [](const char* message, const char* from, const QByteArray& to) {
            QTest::newRow(message) << sample("yard.tmx").replace(from, to);
        };
        const auto encodings = [](const char* message, const char* from, const char* to) {
            QTest::newRow(message) << sample("encodings.tmj").replace(from, to);
        };
        yard("a.tmx:2: the map's orientation must be orthogonal, not \"isometric\"", "orthogonal",
             "isometric");
        yard("a.tmx:2: \"width\" must be a whole number from 1 to 1024, not \"1025\"", "l\" width=\"8",
             "l\" width=\"1025");
        yard("a.tmx:13: tileset: gone.tsj: ", "yard.tsj", "gone.tsj");
        yard("yard.tx:1: this is not a Tiled tileset", "yard.tsj", "yard.tx");
        yard("a.tmx:15: layer \"Ground\": its size calls for 40 cells, but its data holds 39", ",0,2\n",
             ",2\n");
        yard("a.tmx:15: layer \"Ground\": no tileset has the tile 4", ",0,2\n", ",0,4\n");
        yard("a.tmx:15: layer \"Ground\": \"-1\" is not the number of a tile", ",0,2\n", ",0,-1\n");
        yard("a.tmx:28: object 1: \"x\" must be a number", "x=\"0\"", "x=\"nan\"");
        yard("a.tmx:41: this XML cannot be read", "</map>", "</mop>");
        yard("a.tmx:2: this XML cannot be read: a Tiled file declares no entities", "<map ",
             "<!DOCTYPE map [<!ENTITY a 'b'>]><map ");
        yard("a.tmx:24: this XML cannot be read: it has more", "<imagelayer",
             QByteArray("<group>").repeated(100'000));
        yard("a.tmx:24: tileset: a map may have at most 256", "<imagelayer",
             QByteArray("<tileset/>").repeated(300) + "<imagelayer");
        encodings("a.tmx:3: this is neither XML nor valid JSON", "\"layers\"", "layers");
        encodings("a.tmx: layer \"zlib\": its zstd data is damaged", "n\": \"zlib", "n\": \"zstd");
        encodings("a.tmx: layer \"zstd\": the compression must be zlib, gzip or zstd", "n\": \"zstd",
                  "n\": \"lzma");
        encodings("a.tmx: plane:100006x2 is beyond the limits", "\"x\": 4", "\"x\": 100000");

        yard("a.tmx:24: layer \"Bomb\": its size calls for 4 cells, but its data holds more", "<imagelayer",
             packedLayer(2, zeros(32 << 20)) + "<imagelayer");
        yard("a.tmx:24: layer \"Bomb\": the map's layers and objects come to more than", "<imagelayer",
             packedLayer(1024, zeros(4 << 20)).repeated(1000) + "<imagelayer");
    }
    void aBrokenMapIsRefusedWithPlaceAndCause() {
        QFETCH(QByteArray, bytes);
        const QString refusal = refusalOf(bytes, "a.tmx");
        QVERIFY2(refusal.startsWith(QTest::currentDataTag()), qPrintable(refusal));
    }

    void filesAsPeopleSaveThemImportTheSame() {
        for (const char* name : {"yard.tmx", "encodings.tmj", "pen.gnl", "grove.map", "school.coil"}) {
            const QByteArray clean = sample(name);
            for (const QByteArray& saved :
                 {QByteArray(clean).replace("\n", " \r\n"), "\xEF\xBB\xBF" + clean, "\n\n" + clean + "\n\n"})
                QVERIFY2(imported(saved, name).level == imported(clean, name).level, saved);
        }
        QCOMPARE(imported(sample("pen.gnl"), "Mi Peña.GNL").level.name, "Mi Peña");
    }

    void aNibblesWarpIsLeftOnItsFarSide() {
        const Imported pen = importedFrom(kSamples, "pen.gnl");
        QCOMPARE(
            pictureOf(pen.level),
            "##############|#............#|#>...........#|#............#|.............^|##############|");
        QCOMPARE(pen.ignored, Lines{"the warp Q: it leads to a random place"});
        const Surface& torus = pen.level.surface;
        const Terrain terrain(torus, pen.level.tiles, pen.level.warps);
        const auto twoStepsFrom = [&](MapPoint point, Heading heading) {
            return torus.mapPoint(terrain.step(terrain.step({torus.cellOnMap(point), heading})).cell);
        };
        QCOMPARE(twoStepsFrom({1, 2}, Heading::East), (MapPoint{10, 1}));
        QCOMPARE(twoStepsFrom({10, 1}, Heading::West), (MapPoint{1, 2}));
        QCOMPARE(twoStepsFrom({1, 4}, Heading::East), (MapPoint{8, 3}));
        QCOMPARE(twoStepsFrom({8, 3}, Heading::West), (MapPoint{6, 3}));
        QCOMPARE(refusalOf(sample("pen.gnl").replace("+S", "S"), "a.gnl"),
                 "a.gnl:5: this row has 13 cells, but the first has 14");
        QVERIFY(refusalOf(sample("pen.gnl").replace("+S", "+?"), "a.gnl")
                    .startsWith("a.gnl:5: \"?\" in column 4"));
    }

    void nibblesOldLettersMeanWhatItsDrawingsDo() {
        QCOMPARE(pictureOf(imported("fcckccg\nbmnopab\nihljdea\n", "a.gnl").level),
                 "#######|#^<v>.#|######.|");
        QCOMPARE(refusalOf("...\n.\xE9.\n...", "a.gnl"),
                 "a.gnl:2: this is not text in UTF-8; save the file as UTF-8");
    }

    void darkPixelsAreWalls() {
        const Imported shades = importedFrom(kSamples, "shades.png");
        QCOMPARE(wallsOf(shades.level), "##..|.#.#|");
        QCOMPARE(shades.level.starts.size(), 1U);
        QCOMPARE(shades.changes.size(), 1U);
        QVERIFY(refusalOf(sample("shades.png").left(50), "a.png")
                    .startsWith("a.png: this is not a readable PNG"));
        const auto wide = QByteArray::fromStdString(encodePng({1025, 1, std::vector<Pixel>(1025)}));
        QVERIFY(refusalOf(wide, "a.png").endsWith("choose a cell size of at least 2"));
        QCOMPARE(imported(wide, "a.png", {.cellSize = 2}).level.surface, Surface::plane(513, 1));

        Bitmap greys{5, 1};
        for (const int grey : {0, 200, 140, 180, 255})
            greys.pixels.push_back({Rgb{255, 255, 255}.dimmed(grey), 255});
        const auto strip = QByteArray::fromStdString(encodePng(greys));
        QCOMPARE(imported(strip, "a.png", {.cellSize = 2}).level.tiles,
                 (std::vector{Tile::Wall, Tile::Floor, Tile::Floor}));
        QCOMPARE(imported(strip, "a.png", {.cellSize = 2, .threshold = 70}).level.tiles,
                 (std::vector{Tile::Wall, Tile::Wall, Tile::Floor}));
    }

    void aNetFoldsIntoACube() {
        const QByteArray net = "type octile\nheight 6\nwidth "
                               "8\nmap\n@@@.@@@@\n@@..@@@@\n.......@\n........\n@@..@@@@\n@@.@@@@@\n";
        const Level level = imported(net, "a.map", {.shape = Shape::Cube}).level;
        QCOMPARE(wallsOf(level), "  #.|  ..|.......#|........|  ..|  .#|");
        QVERIFY(importedFrom(kSamples, "grove.map").changes.at(0).starts_with("added a start at"));
        QVERIFY(
            refusalOf(sample("grove.map"), "a.map", {.shape = Shape::Cube}).endsWith("but this one is 4x2"));
    }

    void anyLevelSurvivesExportAndImport() {
        for (int seed = 0; seed < 60; ++seed) {
            RandomEdits monkey(seed);
            Level level = monkey.level();
            for (int step = 0; step < 40; ++step)
                monkey.tryToEdit(level);
            if (level.starts.empty())
                placeStart(level, {0});
            const std::string path = scratch(seed % 2 == 0 ? "any.tmx" : "any.tmj");
            exportLevel(level, path);
            const Imported back = importLevel(path);
            QCOMPARE(writeLevel(back.level).c_str(), writeLevel(level).c_str());
            QCOMPARE(back.ignored, Lines());
        }
    }

    void terrainSurvivesTiledAndFlippedArrowsTurn() {
        const Level level = testing::terrainLevel({">.RDLU~+-xyco", "*,:;!&@GgSPHT"});
        QVERIFY(imported(QByteArray::fromStdString(tiled::tmjOf(level)), "terrain.tmj").level == level);
        QByteArray map = QByteArray::fromStdString(tiled::tmxOf(level));
        QVERIFY(imported(map, "terrain.tmx").level == level);
        map.replace("1,1,5,6,",
                    "1,1," + QByteArray::number(0x8000'0005U) + ",6,"); // flipped from left to right
        QCOMPARE(imported(map, "terrain.tmx").level.tiles[2], Tile::OneWayWest);
    }
    void aThingThatSharesItsCellWithFoodIsImported() {
        Level level = openLevel("cloakrooms");
        level.food = {level.things.front().cell};
        exportLevel(level, scratch("shared.tmx"));
        QCOMPARE(writeLevel(importLevel(scratch("shared.tmx")).level).c_str(), writeLevel(level).c_str());
    }

    void everyShippedLevelSurvivesARewriteByTiled() {
        if (m_tiled.isEmpty())
            QSKIP("tiled is not installed");
        for (const std::string& name : builtInLevelNames()) {
            const Level level = openLevel(name);
            for (const auto& [ours, theirs] :
                 {std::pair{"ours.tmx", "theirs.tmj"}, {"ours.tmj", "theirs.tmx"}}) {
                exportLevel(level, scratch(ours));
                QVERIFY2(rewriteWithTiled(scratch(ours), scratch(theirs)), name.c_str());
                const Imported back = importLevel(scratch(theirs));
                QCOMPARE(writeLevel(back.level).c_str(), writeLevel(level).c_str());
                QCOMPARE(back.ignored, Lines());
            }
        }
    }

    void tiledsOwnFilesImportInEveryEncoding() {
        if (!QDir(kTiledArenas).exists())
            QSKIP("the maps are not in ../shared/data/tiled");
        const QStringList names = QDir(kTiledArenas).entryList({"*.tmx", "*.tmj"});
        QCOMPARE(names.size(), 14);
        for (const QString& name : names) {
            const Imported arena = importedFrom(kTiledArenas, name);
            QCOMPARE(wallsOf(arena.level),
                     contentOf(QDir(kTiledArenas).filePath("arena.txt")).replace('\n', '|'));
            QCOMPARE(arena.level.starts, (std::vector<Pose>{{arena.level.surface.cellOnMap({3, 6})}}));
            QVERIFY(arena.ignored.empty() && arena.changes.empty());
        }
    }

    void tiledsExamplesImportOnceTheirWallsAreNamed() {
        if (!QDir(kTiledExamples).exists("desert.tmx"))
            QSKIP("tiled's examples are not installed");
        QVERIFY_THROWS_EXCEPTION(WallsUnknown, importedFrom(kTiledExamples, "desert.tmx"));
        for (const auto& [name, walls] :
             {std::pair{"desert.tmx", "0-20"}, {"sewers.tmx", "Top"}, {"rpg/island.tmx", "Fringe"}})
            QVERIFY2(wallsOf(importedFrom(kTiledExamples, name, {{walls}}).level).contains('#'), name);
    }

    void allLevelsOfNibblesImportAndPlay() {
        if (!QDir(kNibbles).exists())
            QSKIP("gnome-nibbles is not installed");
        const QStringList names = QDir(kNibbles).entryList({"*.gnl"});
        QCOMPARE(names.size(), 26);
        for (const QString& name : names) {
            const Imported nibbles = importedFrom(kNibbles, name);
            const Level& level = nibbles.level;
            QCOMPARE(level.surface, Surface::torus(92, 66));
            QCOMPARE(level.starts.size(), 6U);
            QCOMPARE(nibbles.ignored, Lines());
            for (const Finding& finding : checkLevel(level))
                QVERIFY2(finding.severity == Finding::Severity::Warning, finding.cause.c_str());

            Match match = startMatch(setupOf(level, 1, Control::Bot));
            const Bots bots(match, {"normal"});
            while (!match.isOver() && match.world().scoreOf(0) == 0 &&
                   match.world().tick() < 120 * kTicksPerSecond)
                match.step();
            QVERIFY2(match.world().scoreOf(0) > 0, qPrintable(name));
        }
    }
};

QTEST_APPLESS_MAIN(FormatsTest)

#include "formats_test.moc"
