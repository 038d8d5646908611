#include "tests/support/bot_match.h"
#include "tests/support/terrain_level.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

using Rows = std::vector<std::string>;

struct Puzzle {
    const char* name;
    Rows rows;
    bool needsLength = false; ///< A girl cannot solve it.
    bool needsCare = false;   ///< The easy bot need not.
};

/// Each is won by taking its keys and reaching its exit.
std::vector<Puzzle> puzzles() {
    // clang-format off
    return {
        {"switch", {"################",
                    "#.......#......#",
                    "#.>.....G...K..#",
                    "#.......#......#",
                    "#..S....#...E..#",
                    "#.......#......#",
                    "################"}},
        {"two colours", {"######################",
                         "#......#......#......#",
                         "#.>....G...T..#..K...#",
                         "#......#......#......#",
                         "#..S...G......#......#",
                         "#......########......#",
                         "#......HH...........E#",
                         "#......########......#",
                         "######################"}},
        {"airlock", {"######################",
                     "#......#......#......#",
                     "#.>....g......G..K...#",
                     "#......#..S...#......#",
                     "#......#......#..E...#",
                     "#......#......#......#",
                     "######################"}},
        {"plate", {"##################",
                   "#.........#......#",
                   "#.>.......G..K...#",
                   "#......P..#......#",
                   "#.........#..E...#",
                   "#.........#......#",
                   "##################"}, true},
        {"spikes", {"########################",
                    "#......#########.......#",
                    "#.>....#########...K...#",
                    "#......xxx...yyy.......#",
                    "#......#########.......#",
                    "#..E...#########.......#",
                    "########################"}},
        {"rink", {"##################",
                  "#....#~~~~~~~~~~~#",
                  "#.>...~~~~.~~~.~~#",
                  "#....#~~~~~~~~~~~#",
                  "#....#~~.~K~~~~~~#",
                  "#....#~~~~~~~~~~~#",
                  "#....#~~~~~~~~~~~#",
                  "########.#########",
                  "#.........E......#",
                  "#................#",
                  "##################"}},
        {"no way back", {"####################",
                         "#..........R.......#",
                         "#........>.R.K...E.#",
                         "#..........R.......#",
                         "#.K........R.......#",
                         "#..........R.......#",
                         "####################"}, false, true},
        {"bridges", {"####################",
                     "#......ooooooo.....#",
                     "#.>....ccccccc..K..#",
                     "#......ooooooo.....#",
                     "#..E...cc+++cc.....#",
                     "#......ooooooo.....#",
                     "####################"}},
    };
    // clang-format on
}

/// The number of five seeds with which a bot wins.
int winsOf(const Level& level, std::string_view bot) {
    int wins = 0;
    for (int seed = 1; seed <= 5; ++seed) {
        Match match = startMatch(setupOf(level, 1, Control::Bot, seed));
        const Bots bots(match, {bot});
        while (!match.isOver() && match.scene().tick() < 120 * kTicksPerSecond)
            match.step();
        wins += match.world().outcome() == Outcome::Won;
    }
    return wins;
}

Rows playground() {
    return {"..........................", "..>.....x....~~~~....#####", "........x....~~~~....G...#",
            "..S.....x....~~~~....#...#", "........y............#...#", "...++...y...RRRR.....G...#",
            "...++...y............#####", "............LLLL..........", "..--.................P....",
            "..--....cccc..............", ".......................<..", ".........................."};
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void botsSolvePuzzles_data() {
        QTest::addColumn<int>("index");
        QTest::addColumn<QByteArray>("mode");
        QTest::addColumn<QByteArray>("bot");
        const std::array<std::pair<const char*, const char*>, 6> players{{{"classic", "easy"},
                                                                          {"classic", "normal"},
                                                                          {"classic", "hard"},
                                                                          {"classic", "perfect"},
                                                                          {"glide", "normal"},
                                                                          {"haunt", "normal"}}};
        for (int index = 0; const Puzzle& puzzle : puzzles()) {
            for (const auto& [mode, bot] : players)
                if (!(puzzle.needsLength && QByteArray(mode) == "haunt") &&
                    !(puzzle.needsCare && QByteArray(bot) == "easy"))
                    QTest::addRow("%s, %s, %s", puzzle.name, mode, bot)
                        << index << QByteArray(mode) << QByteArray(bot);
            ++index;
        }
    }
    void botsSolvePuzzles() {
        QFETCH(int, index);
        QFETCH(QByteArray, mode);
        QFETCH(QByteArray, bot);
        const Puzzle puzzle = puzzles()[index];
        std::string settings = "foods = 0\nstart-length = 5";
        if (mode == "glide")
            settings = "start-length = 25\nspeed = 8";
        else if (mode == "haunt") // In the dark she cannot know what an arrow would leave behind.
            settings = puzzle.needsCare ? "light = 0" : "";
        QCOMPARE(winsOf(terrainLevel(puzzle.rows, settings, mode.toStdString()), bot.toStdString()), 5);
    }

    void aBotGrowsUntilItSpansFromPlateToGate() {
        const Level level = terrainLevel({"##################", "#............#...#", "#.>..........G.E.#",
                                          "#....P.......#...#", "#............#.K.#", "#............#...#",
                                          "#............#...#", "##################"},
                                         "start-length = 3");
        QCOMPARE(winsOf(level, "normal"), 5);
    }

    void aCarefulBotLeavesItselfAWayOut() {
        // The short way to the key crosses a switch, which shuts the only gate that leads out again.
        const Level level = terrainLevel(
            {"####################", "#.........#........#", "#.>....S..R..K.....#", "#.........#........#",
             "#..E......g........#", "#.........#........#", "####################"},
            "foods = 0");
        QCOMPARE(winsOf(level, "normal"), 5);
        QCOMPARE(winsOf(level, "easy"), 0);
    }

    void carefulBotsNeverDieOfTheFloor_data() {
        QTest::addColumn<QByteArray>("mode");
        QTest::addColumn<QByteArray>("surface");
        for (const char* mode : {"classic", "rivals", "glide"})
            for (const char* surface : {"plane", "torus"})
                QTest::addRow("%s, %s", mode, surface) << QByteArray(mode) << QByteArray(surface);
    }
    void carefulBotsNeverDieOfTheFloor() {
        QFETCH(QByteArray, mode);
        QFETCH(QByteArray, surface);
        Match match = startMatch(setupOf(
            terrainLevel(playground(), "", mode.toStdString(), surface.toStdString()), 1, Control::Bot));
        const Bots bots(match, {"normal"});
        int meals = 0;
        while (!match.isOver() && meals < 12 && match.scene().tick() < 90 * kTicksPerSecond) {
            match.step();
            for (const Change& change : match.changes())
                if (const auto* effect = std::get_if<change::Effect>(&change))
                    meals += effect->cue == Cue::Ate;
            for (const Entity& entity : match.scene().entities()) // rivals too
                QVERIFY(entity.as<Cause>(Field::Cause) < Cause::Spikes);
        }
        QCOMPARE_GE(meals, 12);
    }

    void aBotFindsAFarSwitchOnALargeMap() {
        Rows rows(200, std::string(150, '.') + '#' + std::string(49, '.'));
        rows[100][150] = 'G';
        rows[100][5] = '>';
        rows[10][60] = 'S';
        rows[180][190] = 'K';
        rows[20][190] = 'E';
        for (int y = 0; y < 200; y += 3)
            rows[y].replace(70 + y % 7, 4, "~~xR");
        QCOMPARE(winsOf(terrainLevel(rows, "foods = 0\nspeed = 20"), "normal"), 5);
    }

    void aSerpentThrowsASwitchAndKeepsOffSpikes() {
        Rows rows(40, std::string(30, '.') + '#' + std::string(29, '.'));
        for (int y = 16; y < 24; ++y) {
            rows[y][30] = 'G';
            rows[y].replace(22, 2, "xx");
        }
        rows[20][8] = '>';
        rows[6][10] = 'S';
        Level level = terrainLevel(rows, "", "blaze");
        level.things.push_back({.type = "wooden-building", .cell = level.surface.cellOnMap({45, 20})});
        QCOMPARE(winsOf(level, "normal"), 5);
    }
};

QTEST_APPLESS_MAIN(PuzzlesTest)
#include "puzzles_test.moc"
