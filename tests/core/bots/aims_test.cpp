#include "tests/support/bot_match.h"
#include "tests/support/haunt_match.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

Level snakeLevel(const Rows& rows, std::vector<std::string> extraRules, SettingValues settings = {}) {
    settings.insert({"start-length", 3});
    Level level = hauntLevel(rows, std::move(settings));
    level.mode = "classic";
    level.extraRules = std::move(extraRules);
    return level;
}

/// Of ten matches of a minute at most.
int clearsOf(const Level& level, std::string_view kind) {
    int clears = 0;
    for (int seed = 0; seed < 10; ++seed) {
        Match match = startMatch(setupOf(level, 1, Control::Bot, seed));
        const Bots bots(match, {kind});
        while (!match.isOver() && match.scene().tick() < 60 * kTicksPerSecond)
            match.step();
        clears += verdictOf(match.scene()).reachedGoal();
    }
    return clears;
}

const Rows kVaults{"..........#.....", "...>......#..r..", "..........D.....", "..........D.....",
                   ".......k..######", "..........E....X", "..........######"};

} // namespace

class AimsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void botsFetchTheKeysAndLeaveByADeadEnd() {
        for (const std::string_view kind : {"easy", "normal", "hard", "perfect"}) {
            QCOMPARE(clearsOf(snakeLevel(kVaults, {"keys"}), kind), 10);
            QCOMPARE(clearsOf(snakeLevel(kVaults, {"keys", "darkness"}, {{"light", 3}}), kind), 10);
        }
    }

    void theLastMealIsTakenFromADeadEndButNoOther() {
        const Level level =
            snakeLevel({"...>...*", ".####.##", "......##", "*.....##"}, {},
                       {{"foods", 0}, {"goal", static_cast<int>(Goal::Eat)}, {"goal-target", 2}});
        QCOMPARE(clearsOf(level, "normal"), 10);
    }

    void inTheDarkABotDoesNotKnowWhereTheFoodLies() {
        const auto placeAfterASecond = [](int foodRow, int light) {
            Rows rows(31, std::string(31, '.'));
            rows[15][15] = '>';
            rows[foodRow][15] = '*';
            Match match =
                startMatch(setupOf(snakeLevel(rows, {"darkness"}, {{"light", light}}), 1, Control::Bot));
            const Bots bots(match, {"normal"});
            while (match.scene().tick() < kTicksPerSecond)
                match.step();
            return match.world().snakeOf(0)->head.cell;
        };
        QCOMPARE(placeAfterASecond(0, 3), placeAfterASecond(30, 3));
        QVERIFY(placeAfterASecond(0, 0) != placeAfterASecond(30, 0));
    }

    void botsEatTheirFillAmongPatrols() {
        Rows rows(15, std::string(24, '.'));
        rows[1][3] = '>';
        Level level =
            snakeLevel(rows, {"monsters"}, {{"goal", static_cast<int>(Goal::Eat)}, {"goal-target", 12}});
        for (const int y : {4, 8, 12})
            level.things.push_back(
                {.type = "monster",
                 .name = "ghost",
                 .cell = level.surface.cellOnMap({y + 8, y}),
                 .route = {level.surface.cellOnMap({22, y}), level.surface.cellOnMap({1, y})},
                 .values = {{"patrol", static_cast<int>(RouteShape::BackAndForth)}, {"cone", 90}}});
        const int clears = clearsOf(level, "normal");
        QVERIFY2(clears >= 8, qPrintable(QString::number(clears)));
    }

    void aGirlEatsForHerGoalBeforeSheLeaves() {
        Level level = hauntLevel({">.X....*", "........", "*......."},
                                 {{"foods", 0}, {"goal", static_cast<int>(Goal::Eat)}, {"goal-target", 2}});
        level.extraRules = {"food"};
        QCOMPARE(clearsOf(level, "normal"), 10);
    }
};

QTEST_APPLESS_MAIN(AimsTest)
#include "aims_test.moc"
