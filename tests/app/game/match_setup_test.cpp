#include "app/game/score_key.h"
#include "app/storage/level_library.h"
#include "app/usage/match_arguments.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

#include <QDir>
#include <QTest>

#include <set>

using namespace coil;

namespace {

QString seatsOf(const char* level, const MatchOptions& options, int people) {
    QString seats;
    for (const Control control : makeSetup(openLevel(level), options, people).seats)
        seats += control == Control::Person ? 'P' : 'b';
    return seats;
}

std::string keyOf(const Level& level, const MatchOptions& options = {}, int people = 1) {
    return scoreKey(level, options, makeSetup(level, options, people).seats);
}

/// The floor straight ahead, up to 12 cells, until a wall.
int runwayOf(const Terrain& terrain, Pose pose) {
    int cells = 0;
    for (pose = terrain.step(pose); cells < 12 && terrain.isFloor(pose.cell); pose = terrain.step(pose))
        ++cells;
    return cells;
}

} // namespace

class MatchSetupTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelFileIsListedUnderItsMode() {
        QStringList listed;
        for (const Mode& mode : modes()) {
            const std::vector<std::string> names = builtInLevelNames(mode.name);
            QVERIFY2(!names.empty() && names.front() == mode.name, std::string(mode.name).c_str());
            for (const std::string& name : names) {
                QCOMPARE(openLevel(name).mode, mode.name);
                listed << QString::fromStdString(name + ".coil");
            }
        }
        listed.sort();
        QCOMPARE(listed, QDir(":/levels").entryList());
        QCOMPARE(std::ssize(builtInLevelNames()), listed.size());
    }

    void everySeatOfTheOpenEndedSnakeLevelsStartsWithRoomAhead() {
        for (const char* mode : {"classic", "rivals", "cube"}) {
            for (const std::string& name : builtInLevelNames(mode)) {
                const Level level = openLevel(name);
                if (termsOf(level).goal != Goal::Mode)
                    continue;
                const Terrain terrain(level.surface, level.tiles, level.warps);
                QVERIFY2(name == "cube-64" || level.starts.size() == kMaxSeats, name.c_str());
                for (const Pose start : level.starts)
                    QVERIFY2(runwayOf(terrain, start) == 12, name.c_str());
            }
        }
    }

    void theTwoPlainCubesHaveTheirDefiningNumbers() {
        const auto numbersOf = [](const char* name) {
            const Level level = openLevel(name);
            SettingValues values = settingsOf(level);
            return QList<int>{level.surface.faceWidth(),
                              values["seats"],
                              values["foods"],
                              values["speed"] / kMilli,
                              values["top-speed"] / kMilli,
                              values["bot-top-speed"] / kMilli};
        };
        QCOMPARE(numbersOf("cube"), QList<int>({24, 8, 16, 10, 20, 20}));
        QCOMPARE(numbersOf("cube-64"), QList<int>({64, 8, 120, 32, 64, 320}));
        QCOMPARE(settingsOf(openLevel("cube-64"))["start-length"], 10);
    }

    void peopleSitFirstAndBotsFillUp() {
        QCOMPARE(seatsOf("classic", {}, 0), "b");
        QCOMPARE(seatsOf("classic", {}, 3), "PPP");
        QCOMPARE(seatsOf("classic", {.settings = {"seats=3"}}, 1), "Pbb");
        QCOMPARE(seatsOf("cube", {}, 2), "PPbbbbbb");
        QCOMPARE(seatsOf("cube", {.bots = 0}, 1), "P");
        QCOMPARE(seatsOf("cube", {.bots = 6}, 4), "PPbbbbbb");
        QCOMPARE(seatsOf("cube", {.bots = 8}, 1), "bbbbbbbb");
        QVERIFY_THROWS_EXCEPTION(Refusal, seatsOf("cube", {.bots = 0}, 0));
    }

    void anotherModeKeepsTheMapAndDropsTheRules() {
        Level level = openLevel("topiary");
        level.extraRules = {"bounty"};
        QCOMPARE(makeSetup(level, {.mode = "classic"}, 1).level, level);
        const Level changed =
            makeSetup(level, {.mode = "cube", .settings = {"top-speed=9", "top-speed=30"}}, 1).level;
        level.mode = "cube";
        level.extraRules = {};
        level.settings = {{"top-speed", 30'000}};
        QCOMPARE(changed, level);
    }

    void anotherSurfaceKeepsTheSettingsAndDropsTheMap() {
        const Level level = openLevel("circuit");
        SettingValues settings = level.settings;
        settings["medals"] = 0;
        QCOMPARE(makeSetup(level, {.surface = Surface::plane(5, 4)}, 1).level,
                 (Level{.name = level.name,
                        .mode = level.mode,
                        .surface = Surface::plane(5, 4),
                        .tiles = std::vector<Tile>(20),
                        .settings = settings}));
    }

    void aScoreKeyIgnoresWhatDoesNotChangeTheGame() {
        Level level = openLevel("burrows");
        const std::string key = keyOf(level);
        level.name = "Renamed";
        std::swap(level.warps[0], level.warps[1]);
        std::swap(level.warps[0].from, level.warps[0].to);
        QCOMPARE(
            keyOf(
                level,
                {.bots = 0, .bot = findBotKind("easy"), .seed = 9, .settings = {"speed=normal", "seats=4"}}),
            key);
        QCOMPARE(keyOf(openLevel("cube"), {}, 3), keyOf(openLevel("cube"), {}, 1));
    }

    void everyBuiltInLevelReadsBackAsItIsWritten() {
        for (const std::string& name : builtInLevelNames()) {
            Level level = openLevel(name);
            QCOMPARE(readLevel(writeLevel(level), "copy.coil"), level);
            level.name = "Zoë's \"\\\" '''";
            std::ranges::reverse(level.starts);
            QCOMPARE(readLevel(writeLevel(level), "copy.coil"), level);
        }
    }

    void aScoreKeyCoversMapRulesAndOpponents() {
        const Level level = openLevel("burrows");
        const auto after = [&level](auto edit) {
            Level copy = level;
            edit(copy);
            return keyOf(copy);
        };
        const Level cube = openLevel("cube");
        const std::vector<std::string> keys{
            keyOf(level),
            keyOf(level, {.mode = "cube"}),
            keyOf(level, {.settings = {"speed=fast"}}),
            keyOf(level, {}, 2),
            keyOf(level, {.bots = 1}),
            keyOf(level, {.bots = 1, .bot = findBotKind("easy")}),
            keyOf(cube),
            keyOf(cube, {.bots = 3}),
            keyOf(cube, {.bot = findBotKind("easy")}),
            after([](Level& copy) { copy.tiles[0] = Tile::Wall; }),
            after([](Level& copy) { copy.food = {0}; }),
            after([](Level& copy) {
                copy.things = {{.type = "food", .values = {{"worth", 50}, {"lifetime", 3000}}}};
            }),
            after([](Level& copy) {
                copy.things = {{.type = "food", .values = {{"worth", 50}, {"lifetime", 4000}}}};
            }),
            after([](Level& copy) {
                copy.things = {{.type = "food", .values = {{"worth", 60}, {"lifetime", 3000}}}};
            }),
            after([](Level& copy) { copy.starts[0].heading = Heading::North; }),
            after([](Level& copy) { copy.warps[0].oneWay = true; }),
            after([](Level& copy) { copy.extraRules = {"bounty"}; })};
        QCOMPARE(std::set(keys.begin(), keys.end()).size(), keys.size());
    }

    void everyRuleThatAModeAdmitsPlaysInIt() {
        for (const Mode& mode : modes()) {
            for (const RuleSpec* guest : ruleBook()) {
                Level level = openLevel(std::string(mode.name));
                if (usesRule(level, *guest) || !objectionTo(*guest, rulesOf(level)).empty())
                    continue;
                level.extraRules.emplace_back(guest->name);
                Match match = startMatch(makeSetup(level, {.surface = Surface::plane(40, 30)}, 0));
                for (int tick = 0; tick < 10; ++tick)
                    match.step();
                QCOMPARE(match.scene().tick(), 10);
            }
        }
    }

    /// If these change, people's best scores vanish from their tables.
    void scoreKeysStayAsTheyWereReleased() {
        QCOMPARE(keyOf(openLevel("classic")), "60f4d15328f5adef");
        QCOMPARE(keyOf(openLevel("cube")), "ece5b873d161ea57");
        QCOMPARE(keyOf(openLevel("lantern")), "e9a8a33dafb760a1");
    }
};

QTEST_APPLESS_MAIN(MatchSetupTest)
#include "match_setup_test.moc"
