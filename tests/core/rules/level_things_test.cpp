#include "app/game/score_key.h"
#include "app/storage/level_library.h"
#include "core/frame/frame.h"
#include "core/modes/configure.h"
#include "core/rules/terrain/signs.h"
#include "core/scene/hash.h"
#include "tests/support/bot_match.h"
#include "tests/support/haunt_match.h"
#include "tests/support/refusal_of.h"

#include <QTest>

#include <set>

using namespace coil;
using namespace coil::testing;

namespace {

/// A level file with a drawn map. `rest` follows the map.
Level levelOf(const Rows& rows, const std::string& rest, const std::string& mode = "classic") {
    std::string text = "format = 1\nsurface = 'plane'\nmode = '" + mode + "'\nmap = '''\n";
    for (const std::string& row : rows)
        text += row + '\n';
    const Level level = readLevel(text + "'''\n" + rest, "test.coil");
    return readLevel(writeLevel(level), "test.coil");
}

QString findingsIn(const Level& level) {
    QStringList lines;
    for (const Finding& finding : checkLevel(level))
        lines.append((finding.severity == Finding::Severity::Error ? "error: " : "warning: ") +
                     QString::fromStdString(finding.cause));
    return lines.join('\n');
}

/// The columns at which the only monster stands still for half a second, in order.
QList<int> haltsOf(HauntMatch& game, int count) {
    QList<int> halts;
    for (int stood = 0, last = -1; halts.size() < count && game.scene().tick() < 6000; game.run(1)) {
        const int x = game.placeOf(Figure::Ghost).x;
        stood = std::exchange(last, x) == x ? stood + 1 : 0;
        if (stood == kTicksPerSecond / 2)
            halts.append(x);
    }
    return halts;
}

const std::string kShort = "[rules]\nstart-length = 1\n";

} // namespace

class LevelThingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSignSpeaksNearbyAndForAsLongAsItTakesToRead() {
        const Level level = levelOf(
            {">......", "#######", "......."},
            "sign = [{at = [3, 0], text = 'Hello', reach = 1}, {at = [0, 2], text = 'Unseen'}]", "haunt");
        ScriptedMatch game(level);
        rules::SignReader reader(level);
        QCOMPARE(reader.follow(game.scene()), "");
        game.play(">>");
        QCOMPARE(reader.follow(game.scene()), "Hello");
        game.play(">>>>");
        QCOMPARE(reader.follow(game.scene()), "Hello");
        game.run(2 * kTicksPerSecond);
        QCOMPARE(reader.follow(game.scene()), "");
    }

    void signsAndTintsMoveNoScoreAndNoHash() {
        for (const std::string name :
             {"classic", "rivals", "glide", "catacombs", "haunt", "blaze", "heist"}) {
            const Level plain = openLevel(name);
            Level dressed = plain;
            for (Thing& thing : dressed.things)
                if (thing.type.starts_with("monster"))
                    thing.values["tint"] = 3;
            for (Cell cell = 0, signs = 0; cell < std::ssize(plain.tiles) && signs < 50; cell += 7)
                if (plain.tiles[cell] == Tile::Floor)
                    dressed.things.push_back({.type = "sign", .cell = cell, .text = std::to_string(++signs)});
            QCOMPARE(scoreKey(dressed, {}, {Control::Person}), scoreKey(plain, {}, {Control::Person}));
            const auto hashAfterPlay = [](const Level& level) {
                Match match = startMatch(makeSetup(level, {.bots = 2}, 0));
                const Bots bots(match, {"normal", "normal"});
                while (match.scene().tick() < 15 * kTicksPerSecond)
                    match.step();
                return hashOf(match.scene());
            };
            QCOMPARE(hashAfterPlay(dressed), hashAfterPlay(plain));
        }
    }

    void aTrailServesOneFoodAtATimeInOrder() {
        ScriptedMatch game(
            levelOf({">......"}, "food-trail = [{at = [3, 0], then = [[5, 0], [1, 0]]}]\n" + kShort));
        QCOMPARE(game.picture(), drawn({"A..*.o."}));
        game.play(">>>");
        QCOMPARE(game.picture(), drawn({".oaA.*."}));
        game.play(">>");
        QCOMPARE(game.picture(), drawn({".*.aaA."}));
    }

    void aSpawnerComesBackAfterItsDelayOnceItsCellIsClear() {
        ScriptedMatch game(levelOf({">..........."}, "spawner = [{at = [1, 0], delay = 0.5}]\n" + kShort));
        game.play(">>>>");
        QCOMPARE(game.world().board().itemCount(), 0);
        game.play(">");
        QVERIFY(game.world().board().itemAt(1) != kNoEntity);
        QCOMPARE(game.world().board().itemCount(), 1);
    }

    void everyModeScattersItsFoodOnlyInZones() {
        for (const std::string mode : {"classic", "rivals", "glide", "cube", "blaze"}) {
            Level level = emptyLevel(Surface::torus(60, 40), {}, mode);
            const auto at = [&level](int x, int y) { return level.surface.cellOnMap({x, y}); };
            level.things = {{.type = "food-zone", .cell = at(12, 9), .route = {at(5, 4)}}};
            Match match = startMatch(makeSetup(level, {.bots = 1}, 0));
            const Bots bots(match, {"normal"});
            std::set<Cell> seen;
            for (; match.scene().tick() < 15 * kTicksPerSecond; match.step())
                for (const Entity& entity : match.scene().entities())
                    if (entity.kind == Kind::Item)
                        seen.insert(level.surface.cellAt(entity.place));
            QVERIFY2(seen.size() > 2, mode.c_str());
            for (const Cell cell : seen) {
                const MapPoint point = level.surface.mapPoint(cell);
                QVERIFY2(point.x >= 5 && point.x <= 12 && point.y >= 4 && point.y <= 9, mode.c_str());
            }
        }
    }

    void aPatrolKeepsItsOrderAndItsWaits() {
        const auto halts = [](const std::string& keys) {
            HauntMatch game(levelOf(
                {".........", "#########", ">........"},
                "monster = [{kind = 'ghost', at = [0, 0], waypoints = [[4, 0], [8, 0]], " + keys + "}]",
                "haunt"));
            return haltsOf(game, 6);
        };
        QCOMPARE(halts("patrol = 'loop'"), (QList{4, 8, 0, 4, 8, 0}));
        QCOMPARE(halts("patrol = 'back-and-forth'"), (QList{4, 8, 4, 0, 4, 8}));
        QCOMPARE(halts("patrol = 'loop', wait = 0"), QList<int>());
    }

    /// The glower faces its waypoint, to the east.
    void aMonsterNoticesAHeadOnExactlyTheCellsThatShowItsCone() {
        int watched = 0;
        for (Cell cell = 0; cell < 49; ++cell) {
            Level level = levelOf(Rows(7, "......."),
                                  "monster = [{kind = 'glower', at = [3, 3], waypoints = [[6, 3]], cone = "
                                  "90}]\n[rules]\nlight = 0",
                                  "haunt");
            if (cell == level.things.front().cell)
                continue;
            level.starts = {{cell}};
            HauntMatch game(level);
            IndexedScene scene;
            scene.jumpTo(game.scene());
            Frame frame;
            frame.update(scene);
            const bool isShown =
                std::ranges::count(frame.sight().gazes().begin()->second.cells, cell, &SeenCell::cell) > 0;
            game.run(1);
            const int dx = cell % 7 - 3;
            const int dy = cell / 7 - 3;
            QCOMPARE(isShown, std::abs(dy) <= dx && dx * dx + dy * dy <= 9);
            QCOMPARE(game.stateOf(Figure::Glower) == MonsterState::Chasing, isShown);
            watched += isShown;
        }
        QCOMPARE(watched, 9);
    }

    void theChecksSpeakInADesignersWords_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* mode, const char* rest, const char* found) {
            QTest::newRow(found) << mode << rest << found;
        };
        row("classic",
            "food-trail = [{at = [3, 0], then = [[4, 0]]}]\n[rules]\ngoal = 'eat'\ngoal-target = 3",
            "error: the goal \"eat\" cannot be met: the level has food for only 2 meals");
        row("classic", "[rules]\ngoal = 'length'\ngoal-target = 23", "room for a length of only 22");
        row("classic", "[rules]\ngoal = 'eat'\ngoal-moves = 9", "it takes at least 10 moves");
        row("classic", "[rules]\ngoal = 'eat'\nsilver = 5\ngold = 9",
            "warning: gold is no harder than silver");
        row("classic", "spawner = [{at = [6, 1]}]", "the food at [6, 1] is in a dead end");
        row("classic", "food-trail = [{at = [3, 0], then = [[5, 0]]}]", "food at [5, 0] cannot be reached");
        row("classic", "sign = [{at = [3, 0]}]", "says nothing");
        row("haunt", "", "warning: the level has no exit");
        row("haunt", "exit = [{at = [4, 3]}]\n[rules]\ngoal-moves = 5",
            "the nearest exit is 6 moves from a start");
        row("haunt", "door = [{at = [2, 2]}]\nkey = [{at = [1, 0]}]", "the door at [2, 2] closes nothing");
        row("haunt", "monster = [{kind = 'ghost', at = [4, 1]}]",
            "the ghost at [4, 1] sees the start at [0, 1]");
    }
    void theChecksSpeakInADesignersWords() {
        QFETCH(QString, mode);
        QFETCH(QString, rest);
        QFETCH(QString, found);
        const QString findings = findingsIn(
            levelOf({".....##", ">......", ".....##", ".....##"}, rest.toStdString(), mode.toStdString()));
        QVERIFY2(findings.contains(found), qPrintable(findings));
        QVERIFY(!findings.contains("warning:") ||
                findings.lastIndexOf("error:") < findings.indexOf("warning:"));
    }

    void aDoorThatShutsARoomAndAGuardWhoLooksAwayAreFine() {
        QCOMPARE(
            findingsIn(levelOf({".....##", ">......", ".....##"},
                               "door = [{at = [5, 1]}]\nkey = [{at = [1, 0]}]\nexit = [{at = [6, 1]}]\n"
                               "monster = [{kind = 'glower', at = [2, 1], waypoints = [[4, 1]], cone = 120}]",
                               "haunt")),
            "");
    }
};

QTEST_APPLESS_MAIN(LevelThingsTest)
#include "level_things_test.moc"
