#include "app/storage/level_library.h"
#include "core/frame/frame.h"
#include "core/level/reach.h"
#include "core/modes/configure.h"
#include "tests/support/bot_match.h"
#include "tests/support/haunt_match.h"

#include <QTest>

#include <set>

using namespace coil;
using namespace coil::testing;

namespace {

QString findingsOf(const Level& level) {
    QStringList causes;
    for (const Finding& finding : checkLevel(level))
        causes << QString::fromStdString(finding.cause);
    return causes.join("; ");
}

Level generated(Surface surface, std::uint64_t seed) {
    Level level = emptyLevel(surface, {}, "haunt");
    level.isDrawn = false;
    completeLevel(level, seed);
    return level;
}

struct BotGame {
    BotGame(const Level& level, std::uint64_t seed)
        : match(startMatch(setupOf(level, 1, Control::Bot, seed))), bots(match, {"normal"}) {}

    void run(int seconds) {
        while (!match.isOver() && match.scene().tick() < seconds * kTicksPerSecond)
            match.step();
    }

    Match match;
    Bots bots;
};

/// Follows a match with a Frame.
struct Watcher {
    void follow(const Match& match) {
        scene.apply(match.changes());
        frame.update(scene);
        scene.markDrawn();
    }
    /// `+` for what is lit, `.` for what is remembered, and a space for what is not known.
    TextPicture lighting() const {
        const Surface& surface = scene.scene().surface();
        TextPicture picture{Rows(surface.mapHeight(), std::string(surface.mapWidth(), ' '))};
        for (Cell cell = 0; cell < surface.cellCount(); ++cell)
            if (const auto [x, y] = surface.mapPoint(cell); frame.pixels()[cell] != Rgb{})
                picture.rows[y][x] = frame.lighting().brightnessAt(cell) > 0 ? '+' : '.';
        return picture;
    }

    IndexedScene scene;
    Frame frame;
};

} // namespace

class SchoolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sheStopsWithoutAKeyHeldAndAtWalls() {
        HauntMatch game(hauntLevel({">..#"}));
        game.play(">");
        game.run(kTicksPerSecond);
        QCOMPARE(game.picture(), drawn({".A.#"}));
        game.play(">>>^v");
        QCOMPARE(game.picture(), drawn({"..A#"}));
        game.play("<<<<");
        QCOMPARE(game.picture(), drawn({"A..#"}));
        QCOMPARE(game.world().seat(0).moves, 4);
    }

    void aDoorNeedsItsKeyAndTheExitNeedsEveryKey() {
        HauntMatch game(hauntLevel({"rk>.D.X"}));
        game.play(">>>");
        QCOMPARE(game.placeOf(Figure::Girl), (MapPoint{3, 0}));
        QCOMPARE(game.cues(Cue::DoorRattled), (Cues{{0, 0}}));
        game.play("<<>>>>>");
        QCOMPARE(game.placeOf(Figure::Girl), (MapPoint{6, 0}));
        QCOMPARE(game.world().outcome(), Outcome::Running);
        game.play("<<<<<<>>>>>>");
        QCOMPARE(game.world().outcome(), Outcome::Won);
        QCOMPARE(game.cues(Cue::Cleared), (Cues{{0, game.scene().tick()}}));
    }

    void aHelpedEscapeSetsNoTime() {
        HauntMatch game(hauntLevel({">X"}));
        game.submit(0, Input::Action::ShowSearch);
        game.play(">");
        QCOMPARE(game.world().outcome(), Outcome::Won);
        QCOMPARE(game.cues(Cue::Cleared), Cues{});
    }

    void theCheckNamesTheKeyOrDoorAtFault() {
        QCOMPARE(findingsOf(hauntLevel({"XEk>.Dr"})), "");
        QCOMPARE(findingsOf(hauntLevel({"X>.Dk"})),
                 "the gold key at [4, 0] lies behind its own door, the gold door at [3, 0]");
        QCOMPARE(findingsOf(hauntLevel({"kEX>.Dr"})),
                 "the gold key at [0, 0] lies behind the red door at [1, 0], which cannot be opened first; "
                 "the red key at [6, 0] lies behind the gold door at [5, 0], which cannot be opened first");
        QVERIFY(findingsOf(hauntLevel({">kEX"})).startsWith("the red door at [2, 0] has no key"));
        QVERIFY(findingsOf(hauntLevel({">k#X"})).contains("the exit at [3, 0] is sealed off"));
        QVERIFY(findingsOf(hauntLevel({">X.G#o"}))
                    .contains("the waypoint at [5, 0] is out of reach of the ghost at [3, 0]"));
    }

    void theCheckFindsTheOnlyOrderThroughAOneWayWarp() {
        Level level = hauntLevel({">.r.#.kX"});
        level.warps = {{3, 5, true}};
        QCOMPARE(findingsOf(level), "");
        level = hauntLevel({">X..#.kr"});
        level.warps = {{3, 5, true}};
        QVERIFY(findingsOf(level).startsWith("the exit at [1, 0] cannot be reached after"));
    }

    void fiveHundredGeneratedSchoolsPassTheCheck() {
        Random random(1, "sizes");
        int withDoors = 0;
        for (int seed = 0; seed < 500; ++seed) {
            const int width = 3 + random.below(70);
            const int height = 3 + random.below(50);
            const std::array surfaces{Surface::plane(width, height), Surface::torus(width, height),
                                      Surface::cube(2 + width / 3)};
            const Level level = generated(surfaces[seed % 3], seed);
            // Generated maps must stay as they were released, and some have a monster in sight of the start.
            for (const Finding& finding : checkLevel(level))
                QVERIFY2(QString::fromStdString(finding.cause).contains("sees the start"),
                         qPrintable(QString::number(seed) + ": " + finding.cause.c_str()));
            QCOMPARE(thingsOf(level, rules::kExit).size(), 1U);
            withDoors += !thingsOf(level, rules::kDoor).empty();
        }
        QVERIFY(withDoors > 300);
        QCOMPARE(generated(Surface::cube(20), 7), generated(Surface::cube(20), 7));
        QVERIFY(generated(Surface::cube(20), 7) != generated(Surface::cube(20), 8));
    }

    void theCampaignBringsInOneMonsterAtATimeAndVisitsTheCubeTwice() {
        const std::vector<std::string> names = builtInLevelNames("haunt");
        QCOMPARE(names.size(), 12U);
        QCOMPARE(std::ranges::count(names, Shape::Cube,
                                    [](const std::string& name) { return openLevel(name).surface.shape(); }),
                 2);
        std::set<std::string> met;
        for (const std::string& name : names) {
            const Level level = openLevel(name);
            QCOMPARE(findingsOf(level), "");
            const std::size_t before = met.size();
            for (const Thing* monster : thingsOf(level, rules::kMonster))
                met.insert(monster->name);
            QVERIFY(met.size() <= before + 1);
        }
        QCOMPARE(met.size(), 5U);
    }

    /// No monster can cut anything off by standing on one cell, except at a door.
    void everyShippedRoomOffersAWayRound() {
        for (const std::string& name : builtInLevelNames("haunt")) {
            const Level level = openLevel(name);
            Terrain terrain(level.surface, level.tiles, level.warps);
            std::vector<Cell> floor = reachableFloor(terrain, level.starts);
            const std::size_t others = floor.size() - 1;
            std::erase(floor, level.starts.front().cell);
            for (const Thing* door : thingsOf(level, rules::kDoor)) {
                std::erase(floor, door->cell);
                for (const Heading heading : kHeadings)
                    std::erase(floor, terrain.step({door->cell, heading}).cell);
            }
            for (const Cell cell : floor) {
                terrain.setTile(cell, Tile::Wall);
                QVERIFY2(reachableFloor(terrain, level.starts).size() == others, name.c_str());
                terrain.setTile(cell, Tile::Floor);
            }
        }
    }

    void theBotFinishesEveryCampaignLevel() {
        for (const std::string& name : builtInLevelNames("haunt")) {
            BotGame game(openLevel(name), 2);
            game.run(600);
            QVERIFY2(game.match.world().outcome() == Outcome::Won, name.c_str());
        }
    }

    void theBotKnowsNothingThatSheHasNotSeen() {
        const auto sheAfterASecond = [](const std::string& row) {
            BotGame game(hauntLevel({row}, {{"light", 2}}), 1);
            game.run(1);
            return game.match.scene().body(0)->place;
        };
        QCOMPARE(sheAfterASecond("Xk...............>................."),
                 sheAfterASecond(".................>...............kX"));
        QCOMPARE(sheAfterASecond("X..G.............>................."),
                 sheAfterASecond("X................>.............G..."));
    }

    void theFrameShowsHerLightItsShadowsAndTheRememberedMap() {
        HauntMatch game(hauntLevel({"............", ">.#.........", "............"}, {{"light", 3}}));
        Watcher watcher;
        watcher.follow(game.match());
        QCOMPARE(watcher.lighting(), drawn({"+++         ", "+++         ", "+++         "}));
        game.play("^>>>>");
        watcher.scene.jumpTo(game.scene());
        watcher.frame.update(watcher.scene);
        QCOMPARE(watcher.lighting().rows[0], ".+++++++    ");
    }

    void lightCrossesACubesEdges() {
        const HauntMatch game(
            hauntLevel({"   ...      ", "   ...      ", "   ...      ", "...>........", "............",
                        "............", "   ...      ", "   ...      ", "   ...      "},
                       {{"light", 1}}, Shape::Cube));
        Watcher watcher;
        watcher.scene.jumpTo(game.scene());
        watcher.frame.update(watcher.scene);
        const Rows rows = watcher.lighting().rows;
        QCOMPARE(TextPicture{Rows(rows.begin() + 1, rows.begin() + 6)},
                 drawn({"            ", "   +        ", "  +++       ", "   +        ", "            "}));
    }

    void onlyLightsOnShowsWhatIsHidden() {
        const HauntMatch game(hauntLevel({">.#GkW"}));
        Watcher watcher;
        watcher.scene.jumpTo(game.scene());
        watcher.frame.update(watcher.scene);
        watcher.scene.markDrawn();
        QCOMPARE(watcher.lighting(), drawn({"+++  ."})); // and a Glower's eyes
        watcher.frame.setLightsOn(true);
        watcher.frame.update(watcher.scene);
        QCOMPARE(watcher.lighting(), drawn({"+ ++++"}));
    }

    void aFrameThatFollowsAMatchEqualsOneDrawnAfresh() {
        for (const char* name : {"schoolyard", "clock-tower"}) {
            BotGame game(openLevel(name), 2);
            Watcher watcher;
            for (watcher.follow(game.match); game.match.scene().tick() < 30 * kTicksPerSecond;) {
                game.match.step();
                watcher.follow(game.match);
                if (game.match.scene().tick() % 37 != 0)
                    continue;
                Watcher fresh;
                fresh.scene.jumpTo(game.match.scene());
                fresh.frame.update(fresh.scene);
                QVERIFY(std::ranges::equal(watcher.frame.pixels(), fresh.frame.pixels()));
            }
        }
    }
};

QTEST_APPLESS_MAIN(SchoolTest)
#include "school_test.moc"
