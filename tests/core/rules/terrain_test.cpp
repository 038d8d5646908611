#include "app/game/score_key.h"
#include "core/edit/copied_area.h"
#include "core/edit/paint.h"
#include "core/edit/selection.h"
#include "core/frame/frame.h"
#include "core/level/drawn_map.h"
#include "core/level/legend.h"
#include "core/replay/playback.h"
#include "core/scene/hash.h"
#include "core/scene/spikes.h"
#include "core/search/a_star.h"
#include "core/search/distance_field.h"
#include "tests/support/bot_match.h"
#include "tests/support/recorded.h"
#include "tests/support/scripted_match.h"
#include "tests/support/terrain_level.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

using Rows = std::vector<std::string>;

Level bare(const Rows& rows, int length = 1) {
    return terrainLevel(rows, "foods = 0\nstart-length = " + std::to_string(length));
}

Tile tileAt(const ScriptedMatch& game, MapPoint point) {
    return game.scene().tiles()[game.scene().surface().cellOnMap(point)];
}

MapPoint headOf(const ScriptedMatch& game) {
    return game.scene().surface().mapPoint(game.world().snakeOf(0)->head.cell);
}

Cause causeOf(const ScriptedMatch& game) {
    return game.scene().player(0)->as<Cause>(Field::Cause);
}

std::string findingsOf(const Level& level) {
    std::string text;
    for (const Finding& finding : checkLevel(level))
        text += finding.cause + '\n';
    return text;
}

/// A third of its cells are any tile but a wall, and a few hold gates, plates and switches.
Level scattered(Surface surface, const std::string& mode, Random& random) {
    Level level = emptyLevel(surface, {}, mode);
    level.extraRules = {"gates"};
    for (Tile& tile : level.tiles)
        tile = random.below(3) == 0 ? kTiles[4 + random.below(std::ssize(kTiles) - 4)].tile : Tile::Floor;
    for (Cell cell = 20; cell < surface.cellCount(); cell += 11) {
        level.tiles[cell] = Tile::Floor;
        level.things.push_back(
            {.type = std::array{"gate", "gate", "plate", "switch"}[random.below(4)], .cell = cell});
    }
    std::fill_n(level.tiles.begin(), 8, Tile::Floor);
    level.starts = {{1}};
    return level;
}

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShutGateIsAWall() {
        ScriptedMatch game(bare({">.G.", "S..."}));
        game.play("..");
        QCOMPARE(causeOf(game), Cause::Gate);
    }

    void aSwitchTogglesOnlyItsColour() {
        ScriptedMatch game(bare({">S.S.", "GgH.."}));
        game.play(".");
        QCOMPARE(game.picture(), drawn({".A.o.", "ooo.."}));
        QVERIFY(isWalkable(tileAt(game, {0, 1})) && !isWalkable(tileAt(game, {1, 1})) &&
                !isWalkable(tileAt(game, {2, 1})));
        game.play("..");
        QVERIFY(!isWalkable(tileAt(game, {0, 1})) && isWalkable(tileAt(game, {1, 1})));
        QCOMPARE(game.cues(Cue::Switched).size(), 2);
    }

    void aPlateMakesLengthAKey() {
        for (const int length : {2, 3}) {
            ScriptedMatch game(bare({"..>P..G.."}, length));
            game.play(".....");
            QCOMPARE(causeOf(game), length == 3 ? Cause::None : Cause::Gate);
        }
    }

    void aGateShutsOnlyBehindTheTail() {
        ScriptedMatch game(bare({"..>gS...."}, 3));
        game.play("...");
        QVERIFY(isWalkable(tileAt(game, {3, 0})));
        game.play(".");
        QCOMPARE(tileAt(game, {3, 0}), Tile::ShutGate);
    }

    void aNewRoundPutsGatesAndFloorBack() {
        ScriptedMatch game(bare({">cS..G"}));
        game.play("...");
        game.stage([](World& world) { world.beginRound(); });
        QCOMPARE(tileAt(game, {1, 0}), Tile::Crumbling);
        QCOMPARE(tileAt(game, {5, 0}), Tile::ShutGate);
    }

    void anArrowBarsOnlyWhatComesAgainstIt_data() {
        QTest::addColumn<QByteArray>("mode");
        for (const char* mode : {"classic", "glide", "haunt", "blaze"})
            QTest::newRow(mode) << QByteArray(mode);
    }
    void anArrowBarsOnlyWhatComesAgainstIt() {
        QFETCH(QByteArray, mode);
        for (const char arrow : {'R', 'U', 'L'}) {
            Rows rows(9, std::string(10, '.') + arrow + std::string(29, '.'));
            rows[4][8] = '>';
            ScriptedMatch game(terrainLevel(rows, "", mode.toStdString()));
            int furthest = 0;
            for (int move = 0; move < 25 && game.world().snakeOf(0) && !game.match().isOver(); ++move) {
                furthest = std::max(furthest, headOf(game).x);
                game.play(">");
            }
            QCOMPARE(furthest >= 10, arrow != 'L');
        }
    }

    void nothingTurnsOnIce() {
        ScriptedMatch game(bare({">~~..", "....."}));
        game.play(".vvv");
        QCOMPARE(headOf(game), (MapPoint{3, 1}));
    }

    void aGirlSlidesUntilSheIsStopped() {
        ScriptedMatch game(terrainLevel({">~~~#", "...~.", ".K..E"}, "", "haunt"));
        game.play(">");
        game.run(kTicksPerSecond);
        QCOMPARE(headOf(game), (MapPoint{3, 0}));
        game.play("v");
        game.run(kTicksPerSecond);
        QCOMPARE(headOf(game), (MapPoint{3, 2}));
    }

    void floorSetsThePace() {
        const auto cellsInFiveSeconds = [](char floor) {
            ScriptedMatch game(bare({'>' + std::string(99, floor)}));
            game.run(5 * kTicksPerSecond);
            return headOf(game).x;
        };
        QCOMPARE(cellsInFiveSeconds('.'), 40);
        QCOMPARE(cellsInFiveSeconds('+'), 63);
        QCOMPARE(cellsInFiveSeconds('-'), 20);
    }

    void spikesKillAHeadOnlyWhileTheyAreUp() {
        // At 8 cells a second, moves 13 to 19 come while the first kind is up, and 4 to 9 while the second
        // is.
        for (int distance = 1; distance <= 21; ++distance) {
            for (const char spikes : {'x', 'y'}) {
                std::string row = '>' + std::string(40, '.');
                row[distance] = spikes;
                ScriptedMatch game(bare({row}, 30));
                game.play(std::string(35, '.'));
                const bool isUp =
                    spikes == 'x' ? distance >= 13 && distance <= 19 : distance >= 4 && distance <= 9;
                QCOMPARE(causeOf(game), isUp ? Cause::Spikes : Cause::None);
            }
        }
    }

    void floorCrumblesBehindTheTail() {
        ScriptedMatch game(bare({".>c...", "......"}, 2));
        game.play("..");
        QCOMPARE(tileAt(game, {2, 0}), Tile::Crumbling);
        game.play("v");
        QCOMPARE(tileAt(game, {2, 0}), Tile::Pit);
        game.play("<^");
        QCOMPARE(causeOf(game), Cause::Pit);
    }

    void foodThatIsLeftBehindFollowsTheSnake() {
        for (int seed = 1; seed <= 10; ++seed) {
            ScriptedMatch game(setupOf(terrainLevel({".............>R.........", "..............R........."},
                                                    "speed = 2\nstart-length = 1"),
                                       1, Control::Person, seed));
            game.play("....");
            for (const Entity& entity : game.scene().entities())
                if (entity.kind == Kind::Item)
                    QCOMPARE_GT(
                        game.scene().surface().mapPoint(game.scene().surface().cellAt(entity.place)).x, 14);
        }
    }

    void nothingSpawnsOnSpecialFloorOrBehindAGateThatNeverOpens() {
        const ScriptedMatch game(bare({">.~xRcPgH.."}));
        QCOMPARE(game.world().board().freeCells().size(), 1);
    }

    void aSeatWithoutAStartIsNotShutIn() {
        const Level level = bare({">.......#............", "S.......G............", "........#............"});
        for (int seed = 1; seed <= 20; ++seed) {
            const ScriptedMatch game(setupOf(level, 2, Control::Person, seed));
            QCOMPARE_LT(level.surface.mapPoint(game.world().snakeOf(1)->head.cell).x, 8);
        }
    }

    void theCheckKnowsWhatCanBeReached() {
        const auto says = [](const Rows& rows, const char* text) {
            return findingsOf(bare(rows)).find(text) != std::string::npos;
        };
        QVERIFY(says({">..G.S*."}, "food at [6, 0] is behind a gate"));
        QVERIFY(!says({">.SG.T.H*."}, "is behind a gate"));
        QVERIFY(says({">..L*."}, "sealed off"));
        QVERIFY(says({">~~.", "#*##"}, "food at [1, 1] is sealed off"));
        QVERIFY(says({">.S."}, "has no gate"));
    }

    void decorationChangesNeitherPlayNorScoreKey() {
        const Level plain = terrainLevel({">.......", "........", "...##...", "........"});
        const Level decorated = terrainLevel({">.,,::..", ".;;.!...", "...&@...", ",,,,,,,,"});
        QCOMPARE(scoreKey(decorated, {}, {Control::Person}), scoreKey(plain, {}, {Control::Person}));
        std::array<Match, 2> matches{startMatch(setupOf(plain, 1, Control::Bot)),
                                     startMatch(setupOf(decorated, 1, Control::Bot))};
        const std::array<Bots, 2> bots{Bots(matches[0], {"normal"}), Bots(matches[1], {"normal"})};
        for (int tick = 0; tick < 3000; ++tick)
            for (Match& match : matches)
                match.step();
        QVERIFY(std::ranges::equal(matches[0].scene().entities(), matches[1].scene().entities()));
        QCOMPARE_GT(matches[0].world().scoreOf(0), 5);
    }

    void lettersAreReadInEitherCase() { QCOMPARE(bare({">rdluXYCO"}).tiles, bare({">RDLUxyco"}).tiles); }

    void arrowsTurnWithTheirArea() {
        Level level = bare({"RD.", "...", "..>"});
        const Area area{0, {0, 0}, {1, 1}};
        turnArea(level, area, FlipOrTurn::Clockwise);
        QCOMPARE(drawMap(level), (Rows{".D.", ".L.", "..>"}));
        turnArea(level, area, FlipOrTurn::FlipLeftRight);
        QCOMPARE(drawMap(level), (Rows{"D..", "R..", "..>"}));
    }

    void aPastedRowOfArrowsLeadsOnOverEveryEdgeOfACube() {
        const CopiedArea row = copyArea(bare({"RRRRR", ">...."}), {0, {0, 0}, {4, 0}});
        for (Cell cell = 0; cell < Surface::cube(3).cellCount(); ++cell) {
            Level level = emptyLevel(Surface::cube(3));
            paste(level, row, cell);
            Pose pose{cell, arrowOf(level.tiles[cell])};
            for (int step = 0; step < 2; ++step) {
                pose = level.surface.step(pose);
                QCOMPARE(level.tiles[pose.cell], oneWayTile(pose.heading));
            }
        }
    }

    void symmetryMirrorsArrowsAndPaintSparesPieces() {
        Level level = bare({"....", ".>*."});
        paintOneWay(level, std::array<Cell, 2>{0, 4}, Heading::East, Symmetry::LeftRight);
        paint(level, std::array<Cell, 3>{1, 5, 6}, Tile::Ice);
        QCOMPARE(drawMap(level), (Rows{"R~.L", "R>*L"}));
    }

    void searchesAgreeAmongArrows() {
        Random random(1, "arrows");
        for (const Surface surface : {Surface::plane(30, 20), Surface::torus(30, 20), Surface::cube(9)}) {
            const Terrain terrain(surface, scattered(surface, "classic", random).tiles, {});
            const OpenCells open(terrain);
            AStar aStar(terrain, open);
            DistanceField toGoal(terrain);
            toGoal.startAt(0);
            toGoal.extendBackwards([&terrain](Cell cell) { return terrain.isFloor(cell); },
                                   surface.cellCount() + 1);
            Route route;
            for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
                if (!terrain.isFloor(cell))
                    continue;
                aStar.find(cell, 0, route);
                QCOMPARE(route.steps(), toGoal.search().hasReached(cell) ? toGoal.stepsTo(cell) : -1);
            }
        }
    }

    void aReplaySeeksAsItPlaysAndAgreesWithTheRules() {
        Random random(3, "replay");
        const Setup setup = setupOf(scattered(Surface::cube(12), "cube", random), kMaxSeats, Control::Bot);
        std::vector<std::string> hashes;
        const Replay replay(recordBots(setup, 1200, 250,
                                       [&hashes](Match& match) {
                                           if (match.scene().tick() % 100 == 0)
                                               hashes.push_back(hashOf(match.scene()));
                                       }),
                            "terrain");
        Playback playback(replay);
        for (const int hundreds : {11, 3, 8, 0, 12}) {
            playback.seek(100 * hundreds);
            QCOMPARE(hashOf(playback.scene().scene()), hashes[hundreds]);
        }
        QCOMPARE_GT(std::ranges::count(playback.scene().scene().tiles(), Tile::Pit),
                    std::ranges::count(setup.level.tiles, Tile::Pit));
        QCOMPARE(hashOf(rerun(replay, 1200)->scene()), hashes.back());
    }

    void noBodyEverLiesInAShutGateAndLedsFollow_data() {
        QTest::addColumn<QByteArray>("mode");
        for (const Mode& mode : modes())
            QTest::newRow(std::string(mode.name).c_str())
                << QByteArray::fromStdString(std::string(mode.name));
    }
    void noBodyEverLiesInAShutGateAndLedsFollow() {
        QFETCH(QByteArray, mode);
        Random random(2, "gates");
        for (const Surface surface : {Surface::plane(36, 24), Surface::torus(36, 24), Surface::cube(12)}) {
            Level level = scattered(surface, mode.toStdString(), random);
            if (mode == "blaze")
                level.things.push_back({.type = "wooden-building", .cell = surface.cellCount() / 2 + 2});
            Match match = startMatch(setupOf(level, 2, Control::Bot));
            const Bots bots(match, {"normal", "hard"});
            IndexedScene shown;
            Frame frame;
            for (shown.apply(match.changes()); match.scene().tick() < 1500; shown.apply(match.changes())) {
                frame.update(shown);
                shown.markDrawn();
                match.step();
                for (const Entity& body : match.scene().entities())
                    if (!body.isDying())
                        for (auto serial = body.trail.tailSerial(); serial <= body.trail.headSerial();
                             ++serial)
                            QVERIFY(match.scene().tiles()[surface.cellAt(body.trail.at(serial).place)] !=
                                    Tile::ShutGate);
            }
            frame.update(shown);
            IndexedScene fresh;
            fresh.jumpTo(match.scene());
            Frame drawnAtOnce;
            drawnAtOnce.update(fresh);
            QVERIFY(mode == "blaze" || std::ranges::equal(frame.pixels(), drawnAtOnce.pixels()));
        }
    }
};

QTEST_APPLESS_MAIN(TerrainTest)

#include "terrain_test.moc"
