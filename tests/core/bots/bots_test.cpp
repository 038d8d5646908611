#include "core/search/search_trace.h"
#include "tests/support/allocations.h"
#include "tests/support/bot_match.h"
#include "tests/support/scripted_match.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

constexpr Tick kMove = kTicksPerSecond / 8;
constexpr std::array kForagers{"easy", "normal", "hard"};
constexpr std::array kCarefulBots{"normal", "hard"};

/// A match whose first seat is a bot's. Any others go straight on.
class Watched : public ScriptedMatch {
public:
    Watched(const char* kind, const Level& level, Staging opening = {})
        : ScriptedMatch(level, std::move(opening)), m_bots(match(), {kind}) {}

    void makeMoves(int moves) { run(moves * kMove); }
    int score() const { return world().scoreOf(0); }

private:
    Bots m_bots;
};

/// Classic in which eaten food is not replaced.
Level board(const std::vector<std::string>& rows, int length, Shape shape = Shape::Plane) {
    return drawnLevel(rows, {{"start-length", length}, {"foods", 0}}, "classic", shape);
}

} // namespace

class BotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void driftTurnsEitherWayFiveTimesInFourSecondsAtAnySpeed() {
        for (const int speed : {5, 32, 320}) {
            ScriptedMatch game(emptyLevel(Surface::torus(9, 9), {{"speed", speed * kMilli}}));
            const auto drift = makeBot(*findBotKind("drift"), game.world(), 0);
            std::map<Input::Action, int> asked;
            for (int move = 0; move < 4000 * speed; ++move)
                ++asked[drift->steer(game.world(), *game.world().snakeOf(0)).action];
            QVERIFY(std::abs(asked[Input::Action::TurnLeft] - 2500) < 150);
            QVERIFY(std::abs(asked[Input::Action::TurnRight] - 2500) < 150);
        }
    }

    void aBotTakesAShortestWayRoundWallsOverEdgesAndThroughWarps() {
        Level warped = board({".>......#....", "........#..*.", "........#...."}, 2);
        warped.warps = {{16, 22}};
        const std::vector<std::pair<Level, int>> trips{
            {board({".>.#....", "...#.*..", "........", "........"}, 2), 7},
            {board({"..........", ".^......*.", ".........."}, 2, Shape::Torus), 3},
            {board({"  ..", "  ..", "..^....*", "........", "  ..", "  .."}, 2, Shape::Cube), 3},
            {warped, 5}};
        for (const char* kind : kForagers) {
            for (const auto& [level, moves] : trips) {
                Watched game(kind, level);
                game.makeMoves(moves);
                QCOMPARE(game.score(), 1);
            }
        }
    }

    void aBotFindsOneFarAppleOnTheLargestBoards() {
        for (const Surface& surface :
             {Surface::plane(kMaxFlatSide, kMaxFlatSide), Surface::cube(kMaxCubeSide)}) {
            Level level = emptyLevel(surface, {{"foods", 0}});
            level.starts = {{5, Heading::East}};
            level.food = {surface.cellAt(FaceCell{surface.faceCount() / 3, 200, 200})};
            Watched game("normal", level);
            game.makeMoves(700);
            QCOMPARE(game.score(), 1);
        }
    }

    void onlyEasyGoesIntoADeadEndForFood() {
        const Level level = board({"....>..*#", ".....####", ".........", "*........"}, 5);
        Watched easy("easy", level);
        easy.makeMoves(4);
        QCOMPARE(easy.world().outcome(), Outcome::Lost);
        for (const char* kind : kCarefulBots) {
            Watched game(kind, level);
            game.makeMoves(40);
            QCOMPARE(game.length(), 6);
        }
    }

    void aCarefulBotCountsOnItsTailMovingOn() {
        const Level level = board({"###.......", "..........", ".#.#######", "...#######"}, 1);
        const auto curlUp = [](World& world) {
            using enum Heading;
            world.withdraw(*world.snakeOf(0));
            world.spawnSnake(
                0,
                std::vector<Pose>{
                    {10, North}, {20, South}, {30, South}, {31, East}, {32, East}, {22, North}, {12, North}});
            world.placeItem(11, Figure::Apple, 0);
        };
        for (const char* kind : kCarefulBots) {
            Watched game(kind, level, curlUp);
            game.makeMoves(2);
            QCOMPARE(game.picture(), drawn({"###.......", "Aaa.......", ".#a#######", "aaa#######"}));
        }
    }

    void aCarefulBotThatIsShutInWindsUpUntilItsTailLetsItOut() {
        const Level level = board({".......", ".......", ".......", ".......", ".......", "......*"}, 1);
        const auto shutIn = [](World& world) {
            using enum Heading;
            world.withdraw(*world.snakeOf(0));
            Snake& snake = world.spawnSnake(0, std::vector<Pose>{{4, South},
                                                                 {11, South},
                                                                 {18, South},
                                                                 {25, South},
                                                                 {32, South},
                                                                 {31, West},
                                                                 {30, West},
                                                                 {29, West},
                                                                 {28, West},
                                                                 {21, North}});
            snake.growth = 13;
        };
        for (const char* kind : kCarefulBots) {
            Watched game(kind, level, shutIn);
            game.makeMoves(30);
            QCOMPARE(game.score(), 1);
        }
    }

    void aCarefulBotDoesNotCircleForEver() {
        for (const char* kind : kCarefulBots) {
            Watched game(kind, board({"...>.#*#", ".....#.#", "........"}, 4));
            game.makeMoves(50);
            QVERIFY(!game.match().isOver());
            game.makeMoves(200);
            QCOMPARE(game.score(), 1);
        }
    }

    void aCarefulBotYieldsACellThatAnyOtherHeadCanTake() {
        const auto addRival = [](World& world) {
            world.spawnSnake(kNoSeat, std::vector<Pose>{{18, Heading::West}, {17, Heading::West}});
        };
        for (const char* kind : kForagers) {
            Watched game(kind, board({".......", ".......", ".>*....", ".......", "......."}, 2), addRival);
            game.makeMoves(1);
            QCOMPARE(game.length(), kind == std::string_view("easy") ? 0 : 2);
        }
    }

    void aBotGoesRoundAnAnnouncedWall() {
        const auto announce = [](World& world) {
            const EntityId sign = world.spawn(Kind::Prop, world.surface().placeOf({2}));
            world.set(sign, Field::Figure, Figure::WallWarning);
            world.removeAfter(sign, kTicksPerSecond);
        };
        for (const char* kind : kForagers) {
            Watched game(kind, board({".>..*", "....."}, 4), announce);
            game.makeMoves(2);
            QCOMPARE(game.picture(), drawn({"aao.*", ".aA.."}));
        }
    }

    void hardShutsInASnakeThatRunsAlongAWall() {
        const Level level = board({".........*", "..........", ".......>..", "....>....."}, 5);
        Watched game("hard", level);
        game.makeMoves(4);
        QCOMPARE(game.cues(Cue::RoundOver), (Cues{{0, 0}}));
    }

    void theOverlayShowsTheRouteFromTheHeadToTheFood() {
        Watched game("easy", board({".>...*"}, 2));
        game.makeMoves(1);
        SearchTrace trace;
        QVERIFY(game.match().explain(*game.world().snakeOf(0), trace));
        QCOMPARE(trace.path, (std::vector<Cell>{2, 3, 4, 5}));
        QCOMPARE(trace.searched, trace.path);
    }

    void eachGradeBeatsTheOneBelow() {
        const Level level = emptyLevel(Surface::torus(9, 8));
        for (const auto& [better, worse] :
             {std::pair{"easy", "drift"}, {"normal", "easy"}, {"hard", "normal"}}) {
            const DuelRecord record = playDuels(level, better, worse, 8);
            QVERIFY2(record.won >= 6, better);
            QCOMPARE(record.unfinished, 0);
        }
    }

    void aloneNormalFillsMostOfABoardWithOrWithoutASolidTail() {
        for (const int solidTail : {0, 1}) {
            int apples = 0;
            for (int seed = 0; seed < 10; ++seed) {
                Match match = startMatch(setupOf(
                    emptyLevel(Surface::plane(10, 10), {{"solid-tail", solidTail}}), 1, Control::Bot, seed));
                const Bots bots(match, {"normal"});
                while (!match.isOver())
                    match.step();
                apples += match.world().scoreOf(0);
            }
            QVERIFY2(apples > 500, qPrintable(QString::number(apples)));
        }
    }

    void botsInSteadyPlayAllocateNothing() {
        Setup setup = setupOf(emptyLevel(Surface::cube(6), {{"foods", 4}}, "cube"), 4, Control::Bot);
        setup.botRecord = 1000;
        Match match = startMatch(setup);
        const Bots bots(match, {"drift", "easy", "normal", "hard"});
        std::int64_t before = 0;
        for (const int seconds : {200, 240}) {
            before = allocations;
            while (match.scene().tick() < seconds * kTicksPerSecond)
                match.step();
        }
        QCOMPARE(allocations, before);
    }
};

QTEST_APPLESS_MAIN(BotsTest)
#include "bots_test.moc"
