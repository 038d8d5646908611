#include "app/game/game.h"
#include "app/game/match_words.h"
#include "app/led/captions.h"
#include "app/storage/replay_file.h"
#include "core/modes/configure.h"
#include "core/scene/building.h"
#include "tests/support/recorded.h"
#include "tests/support/scripted_match.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::testing;
using namespace std::chrono_literals;

namespace {

class Keyboard : public DeviceRouter {
    std::vector<int> padsOnOffer() const override { return {}; }
    bool turns(int /*seat*/, Device /*device*/) const override { return false; }
};

struct Room {
    void addPerson(int keySet, const char* name, int team = kNoTeam) {
        game.lobby().add({{.keys = keySet}, {.name = name, .team = team}});
    }
    void addBot(int team = kNoTeam) { game.lobby().add({.seat = {.bot = "easy", .team = team}}); }
    void start(MatchRequest request) {
        request.options.seed = 1;
        request.recorded = MatchRequest::Recorded::Never;
        game.start(game.forLobby(std::move(request)));
    }
    /// The people touch nothing. False if the match is still running by then.
    bool playOut(int seconds = 300) {
        if (game.match()->awaitsFirstKey())
            game.match()->input(0).turn(0);
        while (game.match()->phase() != Feed::Phase::Over &&
               game.match()->scene().tick() < seconds * kTicksPerSecond)
            game.advance(100ms);
        return game.match()->phase() == Feed::Phase::Over;
    }
    int pointsOf(const QString& name) const {
        const auto side = std::ranges::find(game.cup()->table(), name, &Cup::Side::name);
        return side == game.cup()->table().end() ? -1 : side->points;
    }

    QTemporaryDir folder;
    Scores scores{folder.filePath("scores.sqlite")};
    Keyboard keys;
    Game game{scores, keys, {folder.path()}};
};

std::string wordsOf(const led::Caption& caption) {
    std::string text;
    for (const led::Caption::Line& line : caption.lines)
        text += line.text + '/';
    return text;
}

/// Snakes that go straight on die in the order of their seats.
Level lanes() {
    return drawnLevel({">.#.......", ">...#.....", ">.....#...", ">........#"},
                      {{"start-length", 1}, {"foods", 0}, {"rounds", 1}});
}

Setup inTeams(Setup setup, std::array<int, kMaxSeats> teams) {
    setup.teams = teams;
    return setup;
}

} // namespace

class TogetherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoundEndsWhenOneTeamIsLeftAndItsDeadWinToo() {
        ScriptedMatch game(inTeams(setupOf(lanes(), 4), {2, 1, 2, 2}));
        game.run(2 * kTicksPerSecond);
        const Scene& scene = game.scene();
        QVERIFY(scene.body(2) && scene.body(3));
        for (const Standing& standing : standingsOf(scene)) {
            QCOMPARE(hasWon(scene, standing.seat), standing.seat != 1);
            QCOMPARE(standing.wins, standing.seat != 1 ? 1 : 0);
            QCOMPARE(standing.rank, standing.seat != 1 ? 1 : 2);
        }
        QCOMPARE(wordsOf(led::verdictOn(scene, {})), "TEAM B/WINS/");
    }

    void aTeamsScoresAddUp() {
        Level level = lanes();
        changeMode(level, modeNamed("rivals"));
        ScriptedMatch scored(inTeams(setupOf(level, 3), {1, 1}));
        scored.stage([](World& world) {
            for (const int seat : {0, 1, 2})
                world.set(world.seat(seat).player, Field::Score, seat == 2 ? 300 : 200);
        });
        scored.run(4 * kTicksPerSecond);
        QVERIFY(hasWon(scored.scene(), 0) && hasWon(scored.scene(), 1) && !hasWon(scored.scene(), 2));
    }

    void inEveryModeATeamRanksTogetherAndItsReplayVerifies() {
        for (const Mode& mode : modes()) {
            const Setup setup = inTeams(botSetup(std::string(mode.name), {.bots = 4}), {1, 2, 1, 2});
            const Replay replay(recordBots(setup, 10 * kTicksPerSecond), "teams");
            QVERIFY(replay.setup().teams == setup.teams);
            const std::unique_ptr<Match> match = rerun(replay, replay.summary().lastTick);
            const std::vector<Standing> order = ranked(standingsOf(match->scene()));
            QCOMPARE(order[0].team, order[1].team);
            QCOMPARE(order[0].rank, order[1].rank);
            QCOMPARE(order[0].team + order[3].team, 3);
        }
    }

    void onlyAMatchBetweenTeamsHasScoresOfItsOwn() {
        const auto keyWith = [](int first, int second) {
            Room room;
            room.addPerson(0, "Ann", first);
            room.addPerson(1, "Bo", second);
            room.start({.level = lanes()});
            return room.game.table().key;
        };
        QCOMPARE(keyWith(1, 1), keyWith(kNoTeam, kNoTeam));
        QVERIFY(keyWith(1, 2) != keyWith(kNoTeam, kNoTeam));
    }

    void aMatchThatIsQuitOrTiedNamesItsWinner() {
        LiveMatch quit(inTeams(setupOf(lanes(), 4), {1, 1, 3, 1}));
        quit.input(0).turn(0);
        while (quit.scene().body(1))
            quit.advance(10ms);
        quit.quit();
        QCOMPARE(verdictText(quit), "Match ended. Team C wins");

        Level level = lanes();
        level.settings["goal-moves"] = 3;
        level.settings["rounds"] = 2;
        LiveMatch tied(setupOf(level, 3));
        tied.input(0).turn(0);
        while (tied.phase() != Feed::Phase::Over)
            tied.advance(10ms);
        QCOMPARE(verdictText(tied), "Player 2 and Player 3 share the win");
        QCOMPARE(wordsOf(led::verdictOn(tied.scene(), {})), "P2 WINS/P3 WINS/");
    }

    void aPartysRoundEndsButTheDropInCubeGoesOn() {
        Level ring = emptyLevel(Surface::torus(20, 12), {{"foods", 0}, {"rounds", 1}});
        ring.starts = {{0, Heading::East}, {5 * 20 + 5, Heading::East}};
        Room room;
        room.addPerson(0, "Ann");
        room.addPerson(1, "Bo");
        room.start({.level = ring});
        QVERIFY(!room.playOut(80));
        QVERIFY(room.playOut(160));
        QCOMPARE(verdictText(*room.game.match()), "Ann wins");
        room.start({.level = openLevel("cube")});
        QVERIFY(room.game.match()->level()->extraRules.empty());
    }

    void aPartyThatTheArenaCannotCloseInOnRunsOutOfTime() {
        Room room;
        room.addPerson(0, "Ann");
        room.addPerson(1, "Bo");
        room.start({.level = openLevel("haunt"),
                    .options = {.surface = Surface::plane(24, 24), .settings = {"monsters=0"}}});
        QVERIFY(!room.playOut(890) && room.playOut(910));
        QCOMPARE(verdictOf(room.game.match()->scene()).reason, Reason::Time);

        const auto secondsLeftIn = [&room](MatchRequest request) {
            room.start(std::move(request));
            room.playOut(5);
            return (room.game.match()->scene().stage()[Field::Until] - 5 * kTicksPerSecond) / kTicksPerSecond;
        };
        QCOMPARE(secondsLeftIn({.level = openLevel("blaze")}), 897); // The clock waits for the summoning.
        QCOMPARE(secondsLeftIn({.level = lanes(), .step = MatchRequest::Step{}}), 895);
    }

    void aCupGivesPointsByRankThroughFiveModes() {
        Room room;
        room.addPerson(0, "Ann", 1);
        room.addPerson(1, "Bo");
        room.addBot(1);
        room.addBot();
        room.start({.isCup = true});
        room.game.restart();
        QCOMPARE(room.game.cup()->played(), 0);

        std::set<std::string> played;
        std::map<QString, int> sums;
        for (int number = 0; number < Cup::matchCount(); ++number) {
            if (number == 2) // Bo, who had the first seat, leaves. That moves everybody else.
                room.game.lobby().remove(0);
            if (number > 0)
                room.game.restart();
            QVERIFY(room.playOut());
            const LiveMatch& match = *room.game.match();
            played.insert(match.level()->mode);
            for (const Standing& side : bestOfEachSide(standingsOf(match.scene())))
                sums[side.isPerson() || side.team != kNoTeam ? sideName(match, side) : "bot"] +=
                    std::array{10, 7, 5}[side.rank - 1];
        }
        QCOMPARE(played.size(), 5U);
        const Cup& cup = *room.game.cup();
        QVERIFY(cup.isOver());
        QCOMPARE(cup.table().size(), 3U);
        QCOMPARE(room.pointsOf("Team A"), sums["Team A"]);
        QCOMPARE(room.pointsOf("Bo"), sums["Bo"]);
        QCOMPARE(room.pointsOf("Bot 3"), sums["bot"]);
        QVERIFY(std::ranges::is_sorted(cup.table(), std::greater(), &Cup::Side::points));
        QCOMPARE(cup.headline(), cup.table().front().name + " wins the cup");
        QCOMPARE(led::captionsOf(cup).back().podium.size(), 3U);

        room.game.restart();
        QCOMPARE(room.game.cup()->played(), 0);
        room.start({.level = lanes()});
        QVERIFY(!room.game.cup());
    }

    void eightSerpentsStartOutOfReachOnEveryShippedLevel() {
        constexpr int kThrowRange = 13 * kUnitsPerCell;
        QStringList exposed;
        for (const std::string& name : builtInLevelNames("blaze")) {
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const Match match = startMatch(botSetup(name, {.bots = kMaxSeats, .seed = seed}));
                const Scene& scene = match.scene();
                for (int seat = 0; seat < kMaxSeats; ++seat)
                    for (const EntityId id : buildingsOf(scene))
                        if (const Vector2 way =
                                wayBetween(scene.surface(), scene.body(seat)->place, scene[id].place);
                            way.isShorterThan(kThrowRange))
                            exposed.append(QString("%1 seat %2: %3")
                                               .arg(name.c_str())
                                               .arg(seat + 1)
                                               .arg(lengthOf(way) / kUnitsPerCell));
            }
        }
        QVERIFY2(exposed.isEmpty(), qPrintable(exposed.join(", ")));
    }
};

QTEST_GUILESS_MAIN(TogetherTest)
#include "together_test.moc"
