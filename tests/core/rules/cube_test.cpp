#include "core/base/refusal.h"
#include "tests/support/scripted_match.h"

#include <QTest>

#include <set>

using namespace coil;
using namespace coil::testing;
using enum Input::Action;

namespace {

/// Cube's rules on a plane, where eaten food is not replaced.
Level board(const std::vector<std::string>& rows, int length, SettingValues settings = {}) {
    settings.insert({{"start-length", length}, {"foods", 0}});
    return drawnLevel(rows, settings, "cube");
}

Setup emptyCube(int seats, Control control, SettingValues settings = {}) {
    return setupOf(emptyLevel(Surface::cube(24), std::move(settings), "cube"), seats, control);
}

/// Two snakes of length 3 that hit the wall together at their third move, the second after a meal.
Setup race(Control control, int record) {
    Setup setup = setupOf(board({"..>..#", "..>*.#"}, 3, {{"meal-speed-up", 0}}), 2, control);
    (control == Control::Bot ? setup.botRecord : setup.record) = record;
    return setup;
}

const Entity* bannerOf(const Scene& scene) {
    const auto found = std::ranges::find(scene.entities(), Kind::Banner, &Entity::kind);
    return found == scene.entities().end() ? nullptr : &*found;
}

Setup paradeOf(Level level, int seats, int length) {
    level.settings = {{"speed", 320 * kMilli}, {"foods", 20}};
    Setup setup = setupOf(std::move(level), seats, Control::Bot);
    setup.parade = length;
    return setup;
}

} // namespace

class CubeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void turningRoundACornerVisitsItsThreeCells() {
        ScriptedMatch game(drawnLevel({"  ..", "  ..", "...>....", "........", "  ..", "  .."},
                                      {{"start-length", 3}, {"foods", 0}}, "cube", Shape::Cube));
        game.play(".LLLLL.");
        QCOMPARE(game.picture(),
                 drawn({"  ..    ", "  .a    ", "...a....", "...A....", "  ..    ", "  ..    "}));
    }

    void aNinthSeatCannotJoin() {
        ScriptedMatch game(emptyCube(7, Control::Bot));
        game.submit(7, Join);
        game.submit(8, Join);
        QCOMPARE(game.world().seatCount(), 8);
        QCOMPARE(game.length(7), 5);
    }

    void aMealGrowsASnakeByTwoAndSpeedsItUpByFivePercent() {
        ScriptedMatch game(board({".>*...."}, 2));
        game.play(">>>>");
        QCOMPARE(game.picture(), drawn({"..aaaA."}));
        QCOMPARE(game.world().snakeOf(0)->speed, 10'500);
    }

    void eatenFoodIsReplacedOnAnyFace() {
        std::set<int> faces;
        for (int seed = 0; seed < 60; ++seed) {
            Level level = emptyLevel(Surface::cube(4), {{"foods", 1}}, "cube");
            level.starts = {{0, Heading::East}};
            level.food = {1};
            ScriptedMatch game(setupOf(level, 1, Control::Person, seed));
            game.play(".");
            QCOMPARE(game.world().board().itemCount(), 1);
            faces.insert(std::ranges::find(game.scene().entities(), Kind::Item, &Entity::kind)->place.face);
        }
        QCOMPARE(faces.size(), 6U);
    }

    void peopleAndBotsHaveTheirOwnTopSpeeds() {
        Setup setup =
            setupOf(board({">******.", ">******."}, 1, {{"top-speed", 11'000}, {"bot-top-speed", 12'000}}));
        setup.seats = {Control::Person, Control::Bot};
        ScriptedMatch game(setup);
        game.play("......");
        QCOMPARE(game.world().snakeOf(0)->speed, 11'000);
        QCOMPARE(game.world().snakeOf(1)->speed, 12'000);
    }

    void theSnakeThatIsHitGainsAQuarterOfTheVictimAndTenPercent() {
        ScriptedMatch game(board({"........>....", ".......>....."}, 8));
        game.play(".", "^");
        QCOMPARE(game.picture(), drawn({"..aaaaaaaA...", "xxxxxxxx....."}));
        game.play("...");
        QCOMPARE(game.length(), 10);
        QCOMPARE(game.world().snakeOf(0)->speed, 11'000);
    }

    void runningIntoOneselfOrHeadOnKillsAndEarnsNothing() {
        ScriptedMatch game(board({"....>.", "......", "..><.."}, 5));
        game.play("v<^", ".", ".");
        QCOMPARE(game.cues(Cue::Died).size(), 3U);
        QCOMPARE(game.cues(Cue::Bounty), Cues{});
    }

    void aDyingSnakeIsHarmless() {
        ScriptedMatch game(board({"...>#", ">...."}, 3));
        game.play(".", ".^>");
        QCOMPARE(game.picture(), drawn({".bBx#", ".b..."}));
    }

    void aSecondAfterItsDeathASnakeIsBackAtItsStartingLengthAndSpeed() {
        ScriptedMatch game(board({"..>*..#", ".......", "......."}, 3));
        game.play("....");
        game.run(kTicksPerSecond - 1);
        QCOMPARE(game.picture(), drawn({".xxxxx#", ".......", "......."}));
        game.run(1);
        QVERIFY(std::ranges::none_of(game.scene().entities(), &Entity::isDying));
        QCOMPARE(game.length(), 3);
        QCOMPARE(game.world().snakeOf(0)->speed, 10'000);
    }

    void snakesRespawnWhereNobodyMeetsThemForAWhile() {
        for (int seed = 0; seed < 30; ++seed) {
            Setup setup = emptyCube(8, Control::Bot, {{"foods", 0}});
            setup.seed = seed;
            ScriptedMatch game(setup);
            game.stage([](World& world) { world.kill(*world.snakeOf(3), {Cause::Wall}); });
            game.run(1);
            game.play("", "", "", "......");
            QCOMPARE(game.cues(Cue::Spawned), (Cues{{3, 0}}));
            QCOMPARE(game.cues(Cue::Died).size(), 1U);
        }
    }

    void aPersonWhoJoinsGetsAFreshLife() {
        ScriptedMatch game(emptyCube(2, Control::Bot, {{"foods", 0}}));
        game.stage([](World& world) { world.snakeOf(1)->growth = 4; });
        game.play("", "....");
        QCOMPARE(game.length(1), 9);
        game.submit(1, Join);
        QCOMPARE(game.world().controlOf(1), Control::Person);
        QCOMPARE(game.length(1), 5);
        game.submit(1, Quit);
        QCOMPARE(game.cues(Cue::Result), (Cues{{1, 5}}));
    }

    void aPersonWhoLeavesIsScoredOnceAndTheSnakeCarriesOn() {
        ScriptedMatch game(board({".>*....#"}, 2));
        game.submit(0, Leave);
        QCOMPARE(game.world().controlOf(0), Control::Bot);
        game.play("......");
        QCOMPARE(game.cues(Cue::Died), (Cues{{0, 4}}));
        QCOMPARE(game.cues(Cue::Result), (Cues{{0, 2}}));
        QCOMPARE(game.cues(Cue::BotRecord), Cues{});
    }

    void aLifeIsScoredWhenARoundCutsItShort() {
        Level level = board({"..>#", ".>.."}, 2);
        level.extraRules = {"rounds"};
        ScriptedMatch game(level);
        game.run(kTicksPerSecond * 5 / 3);
        QCOMPARE(game.cues(Cue::Result), (Cues{{0, 2}, {1, 2}}));
    }

    void aRecordIsCuedAtOnceAndShownForThreeSeconds() {
        ScriptedMatch game(race(Control::Person, 2));
        game.play("...", "...");
        QCOMPARE(game.cues(Cue::Result), (Cues{{0, 3}, {1, 5}}));
        QCOMPARE(game.cues(Cue::Record), (Cues{{1, 5}}));
        QCOMPARE(game.scene().stage()[Field::Value], 5);
        game.run(3 * kTicksPerSecond - 1);
        QVERIFY(bannerOf(game.scene()));
        QCOMPARE(bannerOf(game.scene())->seat(), 1);
        QCOMPARE((*bannerOf(game.scene()))[Field::Value], 5);
        game.run(1);
        QVERIFY(!bannerOf(game.scene()));
    }

    void equallingTheRecordIsNotCelebrated() {
        ScriptedMatch game(race(Control::Person, 5));
        game.play("...", "...");
        QCOMPARE(game.cues(Cue::Record), Cues{});
        QVERIFY(!bannerOf(game.scene()));
    }

    void botsCompeteForTheirOwnRecordOnlyWhileNobodyPlays() {
        Setup setup = race(Control::Bot, 4);
        setup.record = 100;
        ScriptedMatch unattended(setup);
        unattended.play("...", "...");
        QCOMPARE(unattended.cues(Cue::BotRecord), (Cues{{1, 5}}));
        QCOMPARE(unattended.cues(Cue::Result), Cues{});

        setup.seats[0] = Control::Person;
        ScriptedMatch attended(setup);
        attended.play("...", "...");
        QCOMPARE(attended.cues(Cue::BotRecord), Cues{});
    }

    void aMatchIsEndlessOrElseWonByTheBestLife() {
        Setup setup = race(Control::Person, 0);
        ScriptedMatch endless(setup);
        endless.run(600 * kTicksPerSecond);
        QVERIFY(!endless.match().isOver());

        setup.level.settings["time-limit"] = 2;
        ScriptedMatch timed(setup);
        timed.run(2 * kTicksPerSecond - 1);
        QVERIFY(!timed.match().isOver());
        timed.run(1);
        QCOMPARE(timed.world().outcome(), Outcome::Won);
        QCOMPARE(timed.scene().stage().seat(), 1);
    }

    void aParadeHoldsItsLengthAndEatsOnEverySurface() {
        Level walled = emptyLevel(Surface::plane(41, 33), {}, "cube");
        for (Cell cell = 0; cell < walled.surface.cellCount(); cell += 29)
            walled.tiles[cell] = Tile::Wall;
        walled.warps = {{100, 900}};
        for (const Setup& setup :
             {paradeOf(emptyLevel(Surface::cube(64), {}, "cube"), 8, 2000),
              paradeOf(emptyLevel(Surface::cube(15), {}, "cube"), 8, 80),
              paradeOf(emptyLevel(Surface::torus(31, 17)), 3, 100),
              paradeOf(emptyLevel(Surface::plane(30, 30)), 1, 800), paradeOf(walled, 4, 150)}) {
            ScriptedMatch game(setup);
            for (int second = 0; second < 20; ++second) {
                game.run(kTicksPerSecond);
                for (int seat = 0; seat < game.world().seatCount(); ++seat)
                    QCOMPARE(game.length(seat), setup.parade);
            }
            QCOMPARE(game.world().seat(0).moves, 20 * 320);
            QCOMPARE(game.cues(Cue::Died), Cues{});
            QVERIFY(!game.cues(Cue::Ate).empty());
        }
    }

    void aParadeOnACubeCrossesEdgesAndNeverRunsOutOfFood() {
        ScriptedMatch game(paradeOf(emptyLevel(Surface::cube(64), {}, "cube"), 8, 2000));
        std::set<std::pair<int, int>> seatsOnFaces;
        std::set<int> faces;
        for (int tick = 0; tick < 10 * kTicksPerSecond; ++tick) {
            game.run(1);
            for (int seat = 0; seat < 8; ++seat) {
                seatsOnFaces.emplace(seat, game.scene().body(seat)->place.face);
                faces.insert(game.scene().body(seat)->place.face);
            }
        }
        QCOMPARE(faces.size(), 6U);
        QVERIFY(seatsOnFaces.size() >= 16);
        game.run(100 * kTicksPerSecond);
        const std::size_t meals = game.cues(Cue::Ate).size();
        game.run(10 * kTicksPerSecond);
        QVERIFY(game.cues(Cue::Ate).size() > meals + 20);
    }

    void aParadeThatDoesNotFitIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Refusal, ScriptedMatch(paradeOf(emptyLevel(Surface::plane(10, 10)), 2, 60)));
    }
};

QTEST_APPLESS_MAIN(CubeTest)
#include "cube_test.moc"
