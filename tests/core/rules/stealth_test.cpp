#include "core/modes/configure.h"
#include "tests/support/bot_match.h"
#include "tests/support/haunt_match.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;
using enum Figure;

namespace {

constexpr Tick kSecond = kTicksPerSecond;

/// As hauntLevel(), with marbles, and an open locker for each `L`.
Level stealthLevel(const Rows& rows, SettingValues settings = {}, Shape shape = Shape::Plane) {
    Level level = hauntLevel(rows, std::move(settings), shape);
    level.extraRules = {"hiding", "marbles"};
    for (int y = 0; y < std::ssize(rows); ++y)
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            if (rows[y][x] == 'L')
                level.things.push_back({.type = "open-locker", .cell = level.surface.cellOnMap({x, y})});
    return level;
}

/// Where a marble that she throws at once is last seen.
int columnOfLanding(const Rows& rows, Shape shape = Shape::Plane) {
    HauntMatch game(stealthLevel(rows, {}, shape));
    game.play("C");
    for (int tick = 0; tick < kSecond; ++tick, game.run(1))
        for (const Change& change : game.match().changes())
            if (const auto* effect = std::get_if<change::Effect>(&change);
                effect && effect->cue == Cue::Clattered)
                return game.scene().surface().mapPoint(game.scene().surface().cellAt(effect->place)).x;
    return -1;
}

} // namespace

class StealthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGhostWalksRightPastAGirlInALocker() {
        const Rows corridor{"o.>L.........G.o"};
        HauntMatch hidden(stealthLevel(corridor));
        hidden.play(">");
        QVERIFY(hidden.runUntilAt(Ghost, {0, 0}) > 0);
        QVERIFY(hidden.cues(Cue::Spotted).empty());
        QCOMPARE(hidden.lives(), 3);
        QCOMPARE(hidden.cues(Cue::Hid), (Cues{{0, 0}}));
        QCOMPARE(hidden.placeOf(ShutLocker).x, 3);

        HauntMatch outside(stealthLevel(corridor));
        QVERIFY(outside.runUntil([&] { return outside.lives() < 3; }) > 0);
    }

    void aChaserLosesHerAtTheLockerAndFindsHerWhenSheComesOut() {
        HauntMatch game(stealthLevel({"L<...R"}, {{"search-time", 5 * kMilli}}));
        QVERIFY(game.runUntil([&] { return game.stateOf(Runner) == MonsterState::Chasing; }) >= 0);
        game.play("<");
        QVERIFY(game.runUntilAt(Runner, {1, 0}) > 0);
        game.run(kSecond);
        QVERIFY(game.stateOf(Runner) == MonsterState::Searching);
        QCOMPARE(game.lives(), 3);
        game.play(">");
        QCOMPARE(game.lives(), 2);
        QCOMPARE(game.placeOf(OpenLocker).x, 0);
    }

    void aMarbleFliesOverDesksAndStopsAtWalls() {
        QCOMPARE(columnOfLanding({">..........."}), 7);
        QCOMPARE(columnOfLanding({">.==.#......"}), 4);
        QCOMPARE(columnOfLanding({">..==#......"}), 2);
        QCOMPARE(columnOfLanding({">..."}), 3);
        QCOMPARE(columnOfLanding({">#.."}), -1);
        QCOMPARE(columnOfLanding({"..........", "........>.", ".........."}, Shape::Torus), 5);
    }

    void monstersWithinEarshotGoToTheMarbleAndAGlowerReturns() {
        HauntMatch game(stealthLevel({">.......#..........", //
                                      "#######.###########", //
                                      "#######.....W......", //
                                      "##################G"}));
        game.play("C");
        QVERIFY(game.runUntilAt(Glower, {7, 0}) > 0);
        QCOMPARE(game.placeOf(Ghost), (MapPoint{18, 3}));
        QVERIFY(game.runUntilAt(Glower, {12, 2}) > 0);
        QCOMPARE(game.lives(), 3);
    }

    void aSecondMarbleMustWait() {
        HauntMatch game(stealthLevel({">......."}));
        game.play("CC");
        QCOMPARE(game.cues(Cue::Refused).size(), 1U);
        game.run(4 * kSecond);
        game.play("C");
        game.run(kSecond);
        QCOMPARE(game.cues(Cue::Clattered).size(), 2U);
    }

    void theBotHidesToLetAMonsterPassInACorridor() {
        const auto escapes = [](const Rows& rows) {
            Match match = startMatch(setupOf(stealthLevel(rows, {{"lives", 1}}), 1, Control::Bot));
            const Bots bots(match, {"normal"});
            while (!match.isOver() && match.scene().tick() < 90 * kSecond)
                match.step();
            return match.world().outcome() == Outcome::Won;
        };
        QVERIFY(escapes({"o............>.........Go..X", "###############L############"}));
        QVERIFY(!escapes({"o............>.........Go..X", "############################"}));
    }
};

QTEST_APPLESS_MAIN(StealthTest)
#include "stealth_test.moc"
