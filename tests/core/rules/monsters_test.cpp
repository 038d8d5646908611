#include "core/modes/configure.h"
#include "core/search/search_trace.h"
#include "tests/support/haunt_match.h"

#include <QTest>

#include <set>

using namespace coil;
using namespace coil::testing;
using enum Figure;

namespace {

constexpr Tick kSecond = kTicksPerSecond;

Cues by(Figure figure) {
    return {{0, static_cast<int>(figure)}};
}

/// The ticks between a monster's first step towards a standing girl and its fourth.
Tick ticksForThreeSteps(HauntMatch& game, Figure figure) {
    const int x = game.placeOf(figure).x;
    game.runUntilAt(figure, {x - 1, 0});
    return game.runUntilAt(figure, {x - 4, 0});
}

bool isSeen(const Rows& rows, Shape shape = Shape::Plane) {
    HauntMatch game(hauntLevel(rows, {}, shape));
    game.run(kSecond / 4);
    return !game.cues(Cue::Spotted).empty();
}

} // namespace

class MonstersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ghostsRunnersAndHoundsWanderBetweenWaypointsDrawnAtRandom() {
        for (const auto& [sign, figure] : {std::pair{'G', Ghost}, {'R', Runner}, {'H', Hound}}) {
            HauntMatch game(hauntLevel({std::string("v#o.") + sign + ".o", ".#.....", ".#..o.."}));
            std::vector<int> stops; // their columns
            for (int tick = 0, stood = 0; tick < 120 * kSecond; ++tick) {
                const MapPoint before = game.placeOf(figure);
                game.run(1);
                stood = game.placeOf(figure) == before ? stood + 1 : 0;
                if (stood == kSecond * 2 / 3)
                    stops.push_back(before.x);
            }
            std::set<std::pair<int, int>> walks;
            for (std::size_t stop = 1; stop < stops.size(); ++stop)
                walks.insert({stops[stop - 1], stops[stop]});
            QCOMPARE(walks, (decltype(walks){{2, 4}, {2, 6}, {4, 2}, {4, 6}, {6, 2}, {6, 4}}));
        }
    }

    void aGhostIsStartledAndThenChases() {
        HauntMatch game(hauntLevel({">.....G"}));
        game.run(kSecond / 3);
        QCOMPARE(game.cues(Cue::Spotted), by(Ghost));
        QCOMPARE(game.stateOf(Ghost), MonsterState::Chasing);
        QCOMPARE(game.placeOf(Ghost), (MapPoint{6, 0}));
        QVERIFY(game.runUntilAt(Ghost, {0, 0}) > 0);
        QCOMPARE(game.cues(Cue::Caught), by(Ghost));
    }

    void onlyAChasingRunnerIsFasterThanTheGirl() {
        constexpr Tick kHers = 3 * kSecond / 6;
        HauntMatch wandering(hauntLevel({"v#o.....R"}));
        HauntMatch chasing(hauntLevel({">.....R"}));
        HauntMatch ghost(hauntLevel({">.....G"}));
        HauntMatch glower(hauntLevel({"..>..W"}));
        QVERIFY(ticksForThreeSteps(wandering, Runner) > 2 * kHers);
        const Tick running = ticksForThreeSteps(chasing, Runner);
        QVERIFY(running > 0 && running < kHers);
        QVERIFY(ticksForThreeSteps(ghost, Ghost) > kHers);
        glower.runUntilAt(Glower, {4, 0});
        QVERIFY(glower.runUntilAt(Glower, {2, 0}) > 2 * kHers / 3);
    }

    void aGlowerLurksUntilSheIsCloseAndThenReturnsToItsPost() {
        HauntMatch game(hauntLevel({"....................>...W.o"}));
        game.run(10 * kSecond);
        QCOMPARE(game.stateOf(Glower), MonsterState::Resting);
        QCOMPARE(game.placeOf(Glower), (MapPoint{24, 0}));

        game.play(">" + std::string(21, '<'));
        QCOMPARE(game.cues(Cue::Spotted), by(Glower));
        QVERIFY(game.runUntil([&] { return game.stateOf(Glower) == MonsterState::Returning; }) > 0);
        QVERIFY(game.placeOf(Glower).x < 22);
        QVERIFY(game.runUntilAt(Glower, {24, 0}) > 0);
        game.run(10 * kSecond);
        QCOMPARE(game.placeOf(Glower), (MapPoint{24, 0}));
        QCOMPARE(game.lives(), 3);
    }

    void aHoundHowlsAndNeverChases() {
        HauntMatch game(hauntLevel({">...H"}));
        game.run(kSecond);
        QCOMPARE(game.stateOf(Hound), MonsterState::Howling);
        QCOMPARE(game.cues(Cue::Alarm), by(Hound));
        QCOMPARE(game.runUntil([&] { return game.placeOf(Hound).x != 4; }), -1);
        QCOMPARE(game.cues(Cue::Spotted), Cues{});
    }

    void anAlarmMovesGhostsAndRunnersButNoGlower() {
        HauntMatch game(hauntLevel({"H.>.........", "###########.", "W..G..R....."}));
        game.run(2 * kSecond);
        QCOMPARE(game.cues(Cue::Spotted), Cues{});
        QCOMPARE(game.stateOf(Ghost), MonsterState::Searching);
        QVERIFY(game.placeOf(Ghost).x > 3);
        QVERIFY(game.runUntil([&] { return game.lives() < 3; }) > 0);
        QCOMPARE(game.cues(Cue::Caught), by(Runner));
        QCOMPARE(game.placeOf(Glower), (MapPoint{0, 2}));
        QCOMPARE(game.stateOf(Glower), MonsterState::Resting);
    }

    void aChaseEndsWhereSheWasLastSeen() {
        HauntMatch game(hauntLevel({"G....v#..", "#####.#..", "#####...."}));
        game.run(1);
        game.play("vv>>>^^");
        QCOMPARE(game.stateOf(Ghost), MonsterState::Searching);
        SearchTrace trace;
        game.match().explain(0, trace);
        QCOMPARE(trace.lastSeen, 5);
        QCOMPARE(trace.path.back(), 5);
        QCOMPARE(trace.sight, 6);
        QVERIFY(game.runUntil([&] { return game.stateOf(Ghost) == MonsterState::Resting; }) > 0);
        game.run(5 * kSecond);
        QCOMPARE(game.placeOf(Ghost), (MapPoint{5, 0}));
    }

    void sightIsStoppedByRangeWallsDoorsAndTouchingCorners() {
        QVERIFY(isSeen({">.....G"}));
        QVERIFY(!isSeen({">......G"}));
        QVERIFY(!isSeen({">.#.G"}));
        QVERIFY(!isSeen({">.D.G"}));
        QVERIFY(isSeen({">.=.G"}));
        QVERIFY(isSeen({">..", "..#", "..G"}));
        QVERIFY(!isSeen({">..", "..#", ".#G"}));
    }

    void sightCrossesEdges() {
        QVERIFY(isSeen({"<.#..G", "######", "######"}, Shape::Torus));
        Rows net{"   ###      ", "   #G#      ", "   ...      ", "............", "....^.......",
                 "............", "   ...      ", "   ...      ", "   ...      "};
        QVERIFY(isSeen(net, Shape::Cube));
        net[2][4] = '#';
        QVERIFY(!isSeen(net, Shape::Cube));
    }

    void anOpenedDoorLetsSightThrough() {
        HauntMatch game(hauntLevel({">k.D..G"}));
        game.play(">");
        game.run(kSecond);
        QCOMPARE(game.cues(Cue::Spotted), Cues{});
        game.play(">");
        QCOMPARE(game.cues(Cue::Spotted), by(Ghost));
    }

    void sheCannotSwapTilesWithAMonster() {
        for (const char* row : {">......G", ">.......G"}) {
            for (const int speed : {3500, 6000, 60'000}) {
                for (Tick delay = 0; delay < 40; ++delay) {
                    Level level = hauntLevel({row}, {{"startle-time", 0}, {"lives", 1}});
                    level.things.front().values = {{"chase-speed", speed}};
                    HauntMatch game(level);
                    game.run(delay);
                    game.play(">>>>>>>>");
                    QCOMPARE(game.world().outcome(), Outcome::Lost);
                    QCOMPARE(game.placeOf(Girl), game.placeOf(Ghost));
                }
            }
        }
    }

    void aMonsterWhoseTargetIsOutOfReachStaysAndRecovers() {
        HauntMatch game(hauntLevel({"#..=G.o", "#^.=...", "#.#####", "#.#####"}));
        game.run(5 * kSecond);
        QCOMPARE(game.stateOf(Ghost), MonsterState::Chasing);
        QCOMPARE(game.placeOf(Ghost), (MapPoint{4, 0}));
        SearchTrace trace;
        game.match().explain(0, trace);
        QVERIFY(trace.path.empty() && !trace.searched.empty());
        game.play("vv");
        QVERIFY(game.runUntilAt(Ghost, {6, 0}) > 0);

        HauntMatch sealed(hauntLevel({">#G.#o"}));
        QCOMPARE(sealed.runUntil([&] { return sealed.placeOf(Ghost).x != 2; }), -1);
    }

    void aTouchCostsALifeAndReturnsHerSafelyToTheLastDoor() {
        HauntMatch game(hauntLevel({">kD....G"}));
        game.play(">>>");
        game.runUntil([&] { return game.lives() == 2; });
        QVERIFY(game.runUntil([&] { return game.scene().body(0) != nullptr; }) > 0);
        QCOMPARE(game.placeOf(Girl), (MapPoint{2, 0}));
        QCOMPARE(game.placeOf(Ghost), (MapPoint{7, 0}));
        QCOMPARE(game.scene().stage()[Field::Progress], 1);

        const Tick safeUntil = game.scene().tick() + 2 * kSecond;
        game.play(">>>>>"); // onto the Ghost
        QCOMPARE(game.placeOf(Girl), game.placeOf(Ghost));
        game.runUntil([&] { return game.lives() == 1; });
        QCOMPARE(game.scene().tick(), safeUntil);
        QVERIFY(game.runUntil([&] { return game.world().outcome() == Outcome::Lost; }) > 0);
        QCOMPARE(game.lives(), 0);
    }

    void aFifthMonsterIsANewCombination() {
        HauntMatch game(readLevel(R"(
            format = 1
            mode = "haunt"
            surface = "plane"
            map = '''
            >.........
            '''
            [[monster-kind]]
            name = "watchdog"
            look = "hound"
            lurk = true
            chase = true
            alarm = true
            reach = 2
            [[monster]]
            kind = "watchdog"
            at = [4, 0]
            )",
                                  "watchdog.coil"));
        game.play(">");
        game.run(5 * kSecond);
        QCOMPARE(game.cues(Cue::Alarm), Cues{});
        game.play(">");
        QVERIFY(game.runUntil([&] { return game.lives() < 3; }) > 0);
        QCOMPARE(game.cues(Cue::Alarm), by(Hound));
        QCOMPARE(game.cues(Cue::Caught), by(Hound));
    }

    void aSnakeLevelCanSwitchOnMonstersAndDarkness() {
        Level level = hauntLevel({"..>.........G"}, {{"foods", 0}, {"start-length", 2}});
        level.mode = "classic";
        switchOnRule(level, "monsters");
        switchOnRule(level, "darkness");
        HauntMatch game(level);
        QCOMPARE(game.scene().stage()[Field::Light], 7);
        game.play(">>>>>>>>>>");
        QCOMPARE(game.cues(Cue::Caught), by(Ghost));
        QCOMPARE(game.world().outcome(), Outcome::Lost);
    }
};

QTEST_APPLESS_MAIN(MonstersTest)
#include "monsters_test.moc"
