#include "app/game/live_match.h"
#include "app/game/match_words.h"
#include "app/game/replay_feed.h"
#include "app/led/captions.h"
#include "core/base/refusal.h"
#include "core/modes/configure.h"
#include "core/replay/old_replays.h"
#include "tests/support/haunt_match.h"
#include "tests/support/recorded.h"

#include <QRegularExpression>
#include <QTest>

#include <set>

using namespace coil;
using namespace coil::testing;
using namespace std::chrono_literals;

namespace {

/// People sit idle, and bots play.
void playFor(LiveMatch& match, int seconds) {
    while (match.phase() != Feed::Phase::Over && match.scene().tick() < seconds * kTicksPerSecond) {
        if (match.phase() == Feed::Phase::Countdown)
            match.input(0).press(kFirstButton);
        match.advance(50ms);
    }
}

QString ledVerdict(const Scene& scene) {
    QStringList lines;
    for (const led::Caption::Line& line : led::verdictOn(scene, {}).lines)
        lines.append(QString::fromStdString(line.text));
    return lines.join(' ');
}

template <class Test>
bool holds(const Scene& scene, Test test) {
    return std::ranges::any_of(scene.entities().subspan(1), test);
}

bool holds(const Scene& scene, Figure figure) {
    return holds(scene, [figure](const Entity& entity) { return entity.figure() == figure; });
}

bool isBuildingStanding(const Entity& entity) {
    return (entity.figure() == Figure::WoodenBuilding || entity.figure() == Figure::StoneBuilding) &&
           entity[Field::State] == 0;
}

/// The goal names what lies on the board at the start, and nothing that does not.
void checkGoal(const LiveMatch& match) {
    const Scene& scene = match.scene();
    const QString goal = goalText(termsOf(*match.level()), match.seatCount());
    QVERIFY(!goal.isEmpty());
    QCOMPARE(goal.contains("exit"), holds(scene, Figure::Exit));
    QCOMPARE(goal.contains("every key"), holds(scene, Figure::Key));
    QCOMPARE(goal.contains("Burn"), holds(scene, isBuildingStanding));
    if (!holds(scene, Figure::Key)) // One may have taken the first apple's cell.
        QCOMPARE(goal.contains("apples"), holds(scene, Figure::Apple) || holds(scene, Figure::GoldenApple));
    QCOMPARE(goal.contains("orbs"), holds(scene, Figure::Orb));
    QCOMPARE(goal.contains("power-ups"), holds(scene, Figure::PowerUp));
    QCOMPARE(goal.contains("monsters"),
             holds(scene, [](const Entity& it) { return it.kind == Kind::Monster; }));
    QCOMPARE(goal.contains("loop"), match.world().allowsSelfCrossing());
    QCOMPARE(goal.contains("round."), scene.stage()[Field::Wins] > 0);
    QVERIFY(!goal.contains("time is up") || scene.stage()[Field::Until] > 0);
    QVERIFY(match.seatCount() > 1 || !goal.contains(QRegularExpression("wins|others|together")));
}

/// Whatever the words claim can be seen on the board.
void checkEnding(const LiveMatch& match) {
    const Scene& scene = match.scene();
    const World& world = match.world();
    const QString verdict = verdictText(match);
    const int winner = scene.stage().seat();
    const bool isAtExit = winner != kNoSeat && world.snakeOf(winner) && holds(scene, [&](const Entity& exit) {
                              return exit.figure() == Figure::Exit &&
                                     exit.as<LockState>(Field::State) == LockState::Open &&
                                     scene.surface().cellAt(exit.place) == world.snakeOf(winner)->head.cell;
                          });
    QVERIFY(!verdict.isEmpty());
    QCOMPARE(verdict.endsWith("got out"), isAtExit);
    QCOMPARE(ledVerdict(scene).endsWith("ESCAPED"), isAtExit);
    QCOMPARE(verdict.startsWith("The town has fallen!"),
             holds(scene, Figure::Witch) && !holds(scene, isBuildingStanding));
    QCOMPARE(verdict.startsWith("Game over"), world.outcome() == Outcome::Lost);
    QCOMPARE(verdict.contains(QRegularExpression("A draw|tie-break|share the win")),
             world.outcome() == Outcome::Drawn && match.seatCount() > 1);
    QVERIFY(verdict != "The board is full!" || world.board().freeCells().size() == 0);
    QVERIFY(verdict != "Time is up" || scene.tick() >= scene.stage()[Field::Until]);
    if (const std::vector<Standing> leaders = leadersOf(scene); !leaders.empty())
        QVERIFY(verdict.contains(match.nameOf(leaders.front().seat)));
    if ((verdict.endsWith("wins") && world.outcome() == Outcome::Won) || isAtExit) {
        QVERIFY(verdict.startsWith(match.nameOf(winner)));
        QCOMPARE(ranked(standingsOf(scene)).front().seat, winner);
    }
    for (const Standing& standing : standingsOf(scene))
        QCOMPARE(deathText(match, standing.lastDeath).isEmpty(), standing.deaths == 0);
}

/// Coil 0.2.0 would have recorded the same scene without its annotations.
void checkOldReplay(const LiveMatch& match) {
    Scene scene = match.scene();
    for (int field = 0; field < static_cast<int>(Field::Count); ++field)
        if (isAnnotation(static_cast<Field>(field)))
            scene.apply(change::Set{kStage, static_cast<Field>(field), 0});
    IndexedScene old;
    old.jumpTo(scene);
    replay::addMissingAnnotations(old, match.level()->mode);
    QCOMPARE(verdictOf(old.scene()).reason, verdictOf(match.scene()).reason);
}

void checkWords(const Setup& setup, int seconds, std::set<Reason>& reasons) {
    LiveMatch match(setup);
    checkGoal(match);
    playFor(match, seconds);
    match.quit();
    checkEnding(match);
    if (termsOf(setup.level).goal == Goal::Mode && setup.level.mode != "trails") // It had no others.
        checkOldReplay(match);
    reasons.insert(verdictOf(match.scene()).reason);
}

Setup mixedSetup(int seed) {
    Random random(seed, "mix");
    const Mode& mode = modes()[random.below(static_cast<int>(modes().size()))];
    Level level{.name = "Mix", .mode = std::string(mode.name)};
    for (const RuleSpec* rule : ruleBook())
        if (random.below(6) == 0 && objectionTo(*rule, rulesOf(level)).empty())
            switchOnRule(level, rule->name);
    level.settings = {{"time-limit", 5 * random.below(3)}, {"rounds", 1 + random.below(2)}, {"lives", 1}};
    clearMap(level, mode.generate ? Surface::plane(36, 28) : Surface::plane(12, 10));
    const int people = random.below(2);
    return makeSetup(level, {.bots = 1 - people + random.below(3), .seed = std::uint64_t(seed)}, people);
}

} // namespace

class MatchWordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelStatesTheGoalOfItsOwnRules_data() {
        QTest::addColumn<int>("seats");
        QTest::addColumn<QString>("goal");
        QTest::newRow("classic") << 1 << "Eat apples. Fill the board to win.";
        QTest::newRow("meadow") << 2 << "Eat apples. The last one alive takes the round.";
        QTest::newRow("heist")
            << 1 << "Collect power-ups. Make the rivals crash into you. Find every key and reach the exit.";
        QTest::newRow("lasso") << 1
                               << "Reach the food before its ring runs out. Close a loop with your body to "
                                  "take what is in it. A wall rises where a sign flashes.";
        QTest::newRow("catacombs")
            << 4
            << "Eat orbs. Make the others run into you. Grow as long as you can in "
               "one life. Stay out of the monsters' sight. You see only what your light reaches.";
        QTest::newRow("circuit")
            << 8 << "Eat orbs. Make the others run into you. Grow as long as you can in one life.";
        QTest::newRow("haunt") << 1 << "Find every key and reach the exit. Stay out of the monsters' sight.";
    }
    void aLevelStatesTheGoalOfItsOwnRules() {
        QFETCH(int, seats);
        QTEST(goalText(termsOf(openLevel(QTest::currentDataTag())), seats), "goal");
    }

    void theWordsAreTrueOfEveryShippedLevel() {
        std::set<Reason> reasons;
        for (const std::string& name : builtInLevelNames()) {
            for (const int people : {0, 1}) {
                checkWords(makeSetup(openLevel(name), {.bots = 1}, people), name == "cube-64" ? 5 : 40,
                           reasons);
                QVERIFY2(!QTest::currentTestFailed(), name.c_str());
            }
        }
        QVERIFY(std::ranges::includes(reasons,
                                      std::set{Reason::Quit, Reason::Died, Reason::Escaped, Reason::Razed}));
    }

    void theWordsAreTrueOfSeededMixesOfRules() {
        std::set<Reason> reasons;
        int refused = 0;
        for (int seed = 0; seed < 200; ++seed) {
            try {
                checkWords(mixedSetup(seed), 30, reasons);
            } catch (const Refusal&) {
                ++refused;
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
        }
        QVERIFY(refused < 20);
        QVERIFY(std::ranges::includes(reasons,
                                      std::set{Reason::Died, Reason::Time, Reason::Rounds, Reason::Escaped}));
    }

    void ledsCountAGoalDownAndNameTheMedal() {
        const Level level =
            drawnLevel({">*" + std::string(17, '.') + '*'}, {{"start-length", 1},
                                                             {"foods", 0},
                                                             {"goal", static_cast<int>(Goal::Eat)},
                                                             {"goal-target", 2},
                                                             {"goal-moves", 25},
                                                             {"silver", 3 * kMilli}});
        const Terms terms = termsOf(level);
        ScriptedMatch game(level);
        const auto shown = [&] { return led::goalOn(game.scene(), terms).lines.at(0).text; };
        QCOMPARE(shown(), "EAT 2");
        game.play(std::string(10, '>'));
        QCOMPARE(shown(), "1");
        game.play(std::string(8, '>'));
        QCOMPARE(shown(), "7");
        game.play(">");
        QCOMPARE(ledVerdict(game.scene()), "GOAL");
        QCOMPARE(led::medalOn(game.scene(), terms).value_or(led::Caption{}).lines.at(0).text, "SILVER");
        QCOMPARE(led::signOn("Zoë’s way!").lines.at(0).text, "ZOE'S WAY!");
    }

    void escapingAmongRivalsIsNotAFullBoard() {
        Level level = hauntLevel({">k.X"}, {{"start-length", 1}, {"start-power-ups", 0}, {"start-walls", 0}});
        level.mode = "rivals";
        level.extraRules = {"keys"};
        LiveMatch match(setupOf(level));
        playFor(match, 5);
        QCOMPARE(verdictText(match, 0), "You got out");
        QCOMPARE(verdictText(match), "Player 1 got out");
        QCOMPARE(ledVerdict(match.scene()), "P1 ESCAPED");
        // Its table holds points, so its time is no news.
        for (const change::Effect& effect : match.effects())
            QVERIFY(!led::newsOf(match.scene(), effect, {}));
    }

    void aBotAtTheExitIsNamedAndClearsNothing() {
        LiveMatch match(makeSetup(hauntLevel({">k.X", ">..."}, {{"monsters", 0}}), {.bots = 1}, 1));
        playFor(match, 10);
        QCOMPARE(verdictText(match, 0), "Bot 2 got out");
        QCOMPARE(ledVerdict(match.scene()), "B2 ESCAPED");
        QVERIFY(!isClearedByPeople(match.scene()));
    }

    void aFullBoardAndTheEndOfTimeAreToldApart() {
        LiveMatch full(setupOf(drawnLevel({">*"}, {{"start-length", 1}})));
        playFor(full, 5);
        QCOMPARE(verdictText(full), "The board is full!");
        checkOldReplay(full);
        LiveMatch timed(setupOf(emptyLevel(Surface::cube(8), {{"time-limit", 1}}, "cube")));
        playFor(timed, 5);
        QCOMPARE(verdictText(timed), "Time is up");
        QCOMPARE(ledVerdict(timed.scene()), "TIME UP");
    }

    void aReplayTellsTheSameEndingAndDeaths() {
        const Level level = drawnLevel({">.<"}, {{"start-length", 1}, {"foods", 0}});
        ReplayFeed feed(Replay(recordBots(setupOf(level, 2, Control::Bot), 60), "duel"));
        QCOMPARE(verdictText(feed), "");
        feed.jumpTo(60);
        QCOMPARE(verdictText(feed), "The round is drawn");
        QCOMPARE(deathText(feed, standingsOf(feed.scene())[0].lastDeath), "Met Bot 2 head-on");
    }
};

QTEST_GUILESS_MAIN(MatchWordsTest)
#include "match_words_test.moc"
