#include "core/base/refusal.h"
#include "core/match/turn_queue.h"
#include "core/rules/movement/movement.h"
#include "tests/support/scripted_match.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;
using enum Input::Action;

namespace {

constexpr Tick kMove = kTicksPerSecond / 8;

/// Classic in which eaten food is not replaced.
Level board(const std::vector<std::string>& rows, int length, SettingValues settings = {},
            Shape shape = Shape::Plane) {
    settings.insert({{"start-length", length}, {"foods", 0}});
    return drawnLevel(rows, settings, "classic", shape);
}

/// Presses all the keys before the first move of a snake that heads east, and makes three moves.
TextPicture afterKeys(std::initializer_list<Heading> keys) {
    ScriptedMatch game(board({"......", "......", "..>...", "......"}, 3));
    TurnQueue queue;
    game.match().setPilot(0, &queue);
    for (const Heading key : keys)
        queue.aim(key, game.world(), *game.world().snakeOf(0));
    game.run(3 * kMove);
    return game.picture();
}

} // namespace

class ClassicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoQuickTurnsAreBothMadeOnSuccessiveMoves() {
        QCOMPARE(afterKeys({Heading::North, Heading::West}), drawn({"......", "Aaa...", "......", "......"}));
    }

    void onlyTwoTurnsAreHeld() {
        QCOMPARE(afterKeys({Heading::North, Heading::East, Heading::South}),
                 drawn({"......", "..aaA.", "......", "......"}));
    }

    void repeatedAndOppositeKeysTakeNoPlaceInTheQueue() {
        using enum Heading;
        QCOMPARE(afterKeys({East, West, North, North, South, East}), afterKeys({North, East}));
    }

    void reversingIntoTheNeckIsIgnoredButAHeadAloneMayReverse() {
        ScriptedMatch game(board({"..>..", "..>.."}, 1), [](World& world) { world.snakeOf(0)->growth = 1; });
        game.play(".<", "<.");
        QCOMPARE(game.picture(), drawn({"...aA", "B...."}));
    }

    void aSnakeKeepsASteadySpeedInFourGrades() {
        QCOMPARE(rules::kSpeed.names.size(), 4U);
        for (const NamedValue& grade : rules::kSpeed.names) {
            ScriptedMatch game(drawnLevel({">*.*.*" + std::string(200, '.')}, {{"speed", grade.value}}));
            game.run(10 * kTicksPerSecond);
            QCOMPARE(game.world().seat(0).moves, 10 * grade.value / kMilli);
        }
    }

    void anAppleGrowsASnakeByOneAndIsReplacedOnAFreeCell() {
        for (int seed = 0; seed < 20; ++seed) {
            ScriptedMatch game(
                setupOf(drawnLevel({".>*.#."}, {{"start-length", 2}}), 1, Control::Person, seed));
            game.play(">");
            QCOMPARE(game.picture(), drawn({"aaA*#."}));
            QCOMPARE(game.world().scoreOf(0), 1);
        }
    }

    void fillingTheBoardWins() {
        ScriptedMatch game(drawnLevel({">*", ".."}, {{"start-length", 1}}));
        game.play(">v<^>v<^>v<^");
        QCOMPARE(game.length(), 4);
        QCOMPARE(game.world().outcome(), Outcome::Won);
        QCOMPARE(game.cues(Cue::Result), (Cues{{0, 3}}));
    }

    void wallsEdgesAndTheBodyKill() {
        for (const char* moves : {">>", "^", "v<^"}) {
            ScriptedMatch game(board({"....>.#", "......."}, 5));
            game.play(moves);
            QCOMPARE(game.world().outcome(), Outcome::Lost);
            QCOMPARE(game.world().seat(0).moves, qstrlen(moves));
        }
    }

    void theCellThatATailIsLeavingIsFree() {
        ScriptedMatch own(board({"...>", "...."}, 4));
        own.play("v<^");
        QCOMPARE(own.picture(), drawn({"..Aa", "..aa"}));

        ScriptedMatch other(board({".>...", ".....", ".^..."}, 2));
        other.play("..", "..");
        QCOMPARE(other.picture(), drawn({".BaA.", ".b...", "....."}));
    }

    void aTailThatGrowthHoldsStillKills() {
        ScriptedMatch game(board({".>.*.", ".....", ".^..."}, 2));
        game.play("..", "..");
        QCOMPARE(game.picture(), drawn({".aaA.", ".x...", ".x..."}));
    }

    void aSolidTailKills() {
        ScriptedMatch game(board({"...>", "...."}, 4, {{"solid-tail", 1}}));
        game.play("v<^");
        QCOMPARE(game.picture(), drawn({"..xx", "..xx"}));
    }

    void headsThatMeetBothDieAndLeaveTheApple() {
        ScriptedMatch game(board({".>*<."}, 2));
        game.play(">", "<");
        QCOMPARE(game.picture(), drawn({"xx*xx"}));
        QCOMPARE(game.cues(Cue::RoundOver), (Cues{{kNoSeat, 0}}));
    }

    void headsThatSwapBothDieAtAnyLengthAndOverEdges() {
        const std::vector<std::string> net{"  ..", "  .>", "....^...", "........", "  ..", "  .."};
        for (const int length : {1, 2}) {
            for (const Level& level : {board({".><."}, length), board({"<....>"}, length, {}, Shape::Torus),
                                       board(net, length, {}, Shape::Cube)}) {
                ScriptedMatch game(level);
                game.play(".", ".");
                QCOMPARE(game.cues(Cue::Died), (Cues{{0, length}, {1, length}}));
            }
        }
    }

    void threeHeadsOnOneCellAllDie() {
        ScriptedMatch game(board({">.<", ".^.", ">.."}, 1));
        game.play(".", ".", ".", ".");
        QCOMPARE(game.picture(), drawn({"x.x", ".x.", ".D."}));
    }

    void aSnakeThatDiesStillKillsAtThatMoment() {
        ScriptedMatch game(board({"..>.#", ".....", "..^.."}, 3));
        game.play("..", "..");
        QCOMPARE(game.cues(Cue::Died).size(), 2U);
    }

    void aFastSnakeJumpsOverNothing() {
        ScriptedMatch game(board({">.*.*..#......"}, 1, {{"speed", 2000 * kMilli}}));
        game.run(1);
        QCOMPARE(game.picture(), drawn({"....xxx#......"}));
    }

    void aFasterSnakeGetsToACellFirst() {
        ScriptedMatch game(board({"..v..", ">....", "....."}, 1), [](World& world) {
            world.snakeOf(1)->speed = 1000 * kMilli;
            world.snakeOf(1)->due = world.snakeOf(0)->due - kInstantsPerSecond * 3 / 2000;
            world.snakeOf(1)->growth = 9;
        });
        game.run(kMove);
        QCOMPARE(game.picture(), drawn({"..x..", "bbB..", "....."}));
    }

    void aBodyPassesThroughAWarp() {
        Level level = board({"..>..", "....."}, 3);
        level.warps = {{3, 6}};
        ScriptedMatch game(level);
        game.play(">>");
        QCOMPARE(game.picture(), drawn({"..ao.", ".aA.."}));
        QCOMPARE(game.cues(Cue::Warped).size(), 1U);
    }

    void theLastSnakeAliveTakesTheRoundAndThreeRoundsTakeTheMatch() {
        ScriptedMatch game(board({">.#", ">.."}, 1));
        game.play("^", "v");
        for (int round = 2; round <= 4; ++round) {
            QVERIFY(!game.match().isOver());
            while (game.scene().stage()[Field::Round] < round)
                game.run(1);
            QCOMPARE(game.picture(), drawn({"A.#", "B.."}));
            game.play("..", "..");
        }
        QCOMPARE(game.cues(Cue::RoundOver), (Cues{{kNoSeat, 0}, {1, 0}, {1, 0}}));
        QCOMPARE(game.world().outcome(), Outcome::Won);
        QCOMPARE(game.scene().stage().seat(), 1);
    }

    void aBodyThatDoesNotFitBehindItsStartGrowsOut() {
        ScriptedMatch game(board({".>....."}, 4));
        QCOMPARE(game.picture(), drawn({"aA....."}));
        game.play(">>>");
        QCOMPARE(game.picture(), drawn({".aaaA.."}));
    }

    void aBodyThatWouldGoRightRoundLeavesRoomAhead() {
        QCOMPARE(ScriptedMatch(board({"....>...."}, 20, {}, Shape::Torus)).picture(), drawn({".aaaA...."}));
    }

    void aLevelWithoutRoomIsRefusedAtOnceButALaterRoundMakesDo() {
        QVERIFY_THROWS_EXCEPTION(Refusal, ScriptedMatch(setupOf(board({">.."}, 1), 4)));

        Level level = board({"><"}, 1);
        level.extraRules = {"drop-in"};
        ScriptedMatch game(level);
        game.submit(2, Join);
        game.run(10 * kTicksPerSecond);
        QVERIFY(game.scene().stage()[Field::Round] > 2);
    }

    void whereNothingRespawnsAPersonWhoJoinsPlaysOnWithTheBotsSnakeForNoResult() {
        Level level = board({".>..."}, 2);
        level.extraRules = {"drop-in"};
        ScriptedMatch game(setupOf(level, 1, Control::Bot));
        game.submit(0, Join);
        QCOMPARE(game.picture(), drawn({"aA..."}));
        game.play(">>>>");
        QCOMPARE(game.world().outcome(), Outcome::Lost);
        QCOMPARE(game.cues(Cue::Result), Cues{});
    }

    void onlyPeopleWithoutHelpGetAResultInAnyModeWithPoints() {
        for (const Mode& mode : modes()) {
            if (mode.generate) // Its levels are won against the clock.
                continue;
            const auto entries = [&mode](Control first, std::initializer_list<Input::Action> actions) {
                Setup setup = setupOf(emptyLevel(Surface::plane(40, 40), {}, std::string(mode.name)));
                setup.seats = {first};
                ScriptedMatch game(setup);
                for (const Input::Action action : actions)
                    game.submit(0, action);
                game.submit(0, Quit);
                return game.cues(Cue::Result).size() + game.cues(Cue::Record).size();
            };
            QVERIFY(entries(Control::Person, {}) > 0);
            QCOMPARE(entries(Control::Bot, {}), 0U);
            QCOMPARE(entries(Control::Person, {HandOver, TakeBack}), 0U);
            QCOMPARE(entries(Control::Assisted, {TakeBack}), 0U);
            QCOMPARE(entries(Control::Person, {ShowSearch}), 0U);
        }
    }

    void helpForOneSeatKeepsEverySeatOutOfTheTable() {
        ScriptedMatch game(board({">..", ">.."}, 1));
        game.submit(1, HandOver);
        game.submit(0, Quit);
        QCOMPARE(game.cues(Cue::Result), Cues{});
    }
};

QTEST_APPLESS_MAIN(ClassicTest)
#include "classic_test.moc"
