#include "app/game/match_words.h"
#include "app/game/score_key.h"
#include "app/storage/level_library.h"
#include "core/modes/configure.h"
#include "core/scene/hash.h"
#include "tests/support/bot_match.h"
#include "tests/support/haunt_match.h"
#include "tests/support/refusal_of.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

constexpr Tick kMove = kTicksPerSecond / 8;

SettingValues asking(Goal goal, int target, SettingValues more = {}) {
    more.insert(
        {{"goal", static_cast<int>(goal)}, {"goal-target", target}, {"start-length", 1}, {"foods", 0}});
    return more;
}

Level withExit(const Rows& rows, const SettingValues& settings) {
    Level level = hauntLevel(rows, settings);
    level.mode = "classic";
    level.extraRules = {"keys"};
    return level;
}

bool hasEnded(const ScriptedMatch& game, Outcome outcome, Reason reason, int winner = kNoSeat) {
    return verdictOf(game.scene()) == Verdict{outcome, reason, winner};
}

} // namespace

class GoalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGoalWinsAtTheMoveThatMeetsIt() {
        for (const auto& [goal, target] : {std::pair{Goal::Eat, 2}, {Goal::Length, 3}, {Goal::Score, 10}}) {
            ScriptedMatch game(drawnLevel({">*.*...."}, asking(goal, target, {{"food-points", 5}})));
            game.play(">>");
            QVERIFY(hasEnded(game, Outcome::Running, Reason::None));
            game.play(">");
            QVERIFY(hasEnded(game, Outcome::Won, Reason::Goal, 0));
            QCOMPARE(game.cues(Cue::Cleared), (Cues{{0, 3 * kMove}}));
            QCOMPARE(game.cues(Cue::GoalMet).size(), 1U);
            QCOMPARE(game.cues(Cue::Result), Cues{});
        }
    }

    void onlyASurvivorsScoreEntersTheTable() {
        ScriptedMatch survivor(drawnLevel({">*........"}, asking(Goal::Survive, 1)));
        survivor.run(kTicksPerSecond);
        QVERIFY(hasEnded(survivor, Outcome::Won, Reason::Goal, 0));
        QCOMPARE(survivor.cues(Cue::Result), (Cues{{0, 1}}));
        ScriptedMatch victim(drawnLevel({">*.."}, asking(Goal::Survive, 1)));
        victim.run(kTicksPerSecond);
        QVERIFY(hasEnded(victim, Outcome::Lost, Reason::Died));
        QCOMPARE(victim.cues(Cue::Result), Cues{});
    }

    void theLastAllowedMoveCountsAtAnySpeed() {
        for (const int speed : {8 * kMilli, 2000 * kMilli}) {
            for (const int moves : {2, 3}) {
                ScriptedMatch game(drawnLevel(
                    {">..*...."}, asking(Goal::Eat, 1, {{"goal-moves", moves}, {"speed", speed}})));
                game.run(kTicksPerSecond);
                QVERIFY(moves == 3 ? hasEnded(game, Outcome::Won, Reason::Goal, 0)
                                   : hasEnded(game, Outcome::Lost, Reason::Moves));
            }
        }
    }

    void timeLosesAGoalButEndsAMatchForPointsAsItStands() {
        const Rows rows{">*.........*"};
        ScriptedMatch race(drawnLevel(rows, asking(Goal::Eat, 2, {{"goal-seconds", 1}})));
        race.run(2 * kTicksPerSecond);
        QVERIFY(hasEnded(race, Outcome::Lost, Reason::Time));
        QCOMPARE(ticksPlayed(race.scene()), kTicksPerSecond);
        ScriptedMatch dash(drawnLevel(rows, asking(Goal::Mode, 2, {{"goal-seconds", 1}})));
        dash.run(2 * kTicksPerSecond);
        QVERIFY(hasEnded(dash, Outcome::Won, Reason::Time, 0));
        QCOMPARE(dash.cues(Cue::Result), (Cues{{0, 1}}));
    }

    void theExitOpensOnTheGoalAndEveryKey() {
        ScriptedMatch game(withExit({">X*XkX."}, asking(Goal::Eat, 1)));
        game.play(">>>");
        QCOMPARE(game.cues(Cue::GoalMet).size(), 1U);
        QVERIFY(hasEnded(game, Outcome::Running, Reason::None));
        game.play(">>");
        QVERIFY(hasEnded(game, Outcome::Won, Reason::Escaped, 0));
        QCOMPARE(game.cues(Cue::Cleared), (Cues{{0, 5 * kMove}}));

        ScriptedMatch keyFirst(withExit({">kX*X."}, asking(Goal::Eat, 1)));
        keyFirst.play(">>>>");
        QCOMPARE(keyFirst.cues(Cue::Cleared), (Cues{{0, 4 * kMove}}));
    }

    void severalSeatsRaceAndOutlivingTheOthersIsNotEnough() {
        ScriptedMatch game(drawnLevel({">#..", ">..*"}, asking(Goal::Eat, 1)));
        game.run(2 * kMove);
        QVERIFY(hasEnded(game, Outcome::Running, Reason::None));
        game.run(kMove);
        QVERIFY(hasEnded(game, Outcome::Won, Reason::Goal, 1));
        QVERIFY(!hasCleared(game.scene(), standingsOf(game.scene())[0]));

        ScriptedMatch tie(drawnLevel({">*.", ">*.", ">.."}, asking(Goal::Eat, 1)));
        tie.run(kMove);
        QVERIFY(hasEnded(tie, Outcome::Drawn, Reason::Goal));
        QCOMPARE(tie.cues(Cue::Cleared), (Cues{{0, kMove}, {1, kMove}}));
    }

    void waitingToSetOffIsNotSurviving() {
        ScriptedMatch game(
            emptyLevel(Surface::torus(30, 30), asking(Goal::Survive, 1, {{"goal-seconds", 2}}), "glide"));
        game.run(3 * kTicksPerSecond);
        QVERIFY(hasEnded(game, Outcome::Running, Reason::None));
        game.play(">");
        game.run(kTicksPerSecond);
        QVERIFY(hasEnded(game, Outcome::Won, Reason::Goal, 0));
        QVERIFY(std::abs(ticksPlayed(game.scene()) - kTicksPerSecond) <= 1);
    }

    void everyModeMeetsOrRefusesEachGoal() {
        QStringList refused;
        for (const Mode& mode : modes()) {
            for (const std::string goal : {"eat", "length", "score", "survive"}) {
                const std::string name(mode.name);
                const std::string target = goal != "length" ? "2" : name == "blaze" ? "50" : "12";
                const QString label = QString::fromStdString(name + ' ').append(goal.c_str());
                try {
                    Match match = startMatch(
                        makeSetup(openLevel(name),
                                  {.bots = 1, .settings = {"goal=" + goal, "goal-target=" + target}}, 0));
                    const Bots bots(match, {"hard"});
                    while (!match.isOver() && match.scene().tick() < 120 * kTicksPerSecond)
                        match.step();
                    QVERIFY2(standingsOf(match.scene())[0].hasMetGoal, qPrintable(label));
                } catch (const Refusal& refusal) {
                    QVERIFY(QString(refusal.what()).contains("cannot be met"));
                    refused.append(label);
                }
            }
        }
        QCOMPARE(refused,
                 (QStringList{"cube score", "haunt eat", "haunt length", "trails eat", "trails length"}));
    }

    void medalsGoByTimeOrByPoints() {
        const Terms race =
            termsOf(drawnLevel({">*"}, asking(Goal::Eat, 1, {{"silver", 2 * kMilli}, {"gold", 1500}})));
        QCOMPARE(medalFor(race, -241), Medal::Bronze);
        QCOMPARE(medalFor(race, -240), Medal::Silver);
        QCOMPARE(medalOfBest(race, -180), Medal::Gold);
        QCOMPARE(medalOfBest(race, std::nullopt), Medal::None);
        QCOMPARE(nextMedal(race, -200).value_or(NextMedal{}).shortfall, 20);
        QVERIFY(!nextMedal(race, -180));
        QCOMPARE(medalsText(race), "Silver 0:02.00 · Gold 0:01.50");

        const Terms classic = termsOf(drawnLevel({">*"}, {{"gold", 30 * kMilli}}));
        QCOMPARE(medalOfBest(classic, 29), Medal::Bronze);
        QCOMPARE(nextMedal(classic, 29).value_or(NextMedal{}).medal, Medal::Gold);
        QCOMPARE(medalOfBest(classic, 30), Medal::Gold);
        QCOMPARE(medalOfBest(termsOf(openLevel("heist")), 1), Medal::None);
    }

    void theBriefingStatesTheGoalAndItsLimits() {
        const SettingValues settings =
            asking(Goal::Eat, 12, {{"foods", 1}, {"goal-seconds", 90}, {"goal-moves", 80}});
        QCOMPARE(goalText(termsOf(drawnLevel({">."}, settings)), 1),
                 "Eat 12 apples. You have 1:30 and 80 moves.");
        QCOMPARE(goalText(termsOf(withExit({">*X"}, asking(Goal::Length, 5))), 2),
                 "Be the first to grow to length 5. Once the exit opens, the first there wins.");
    }

    void wordsAndMedalsMoveNoScoreAndNoHash() {
        for (const Mode& mode : modes()) {
            const Level plain = openLevel(std::string(mode.name));
            Level dressed = plain;
            dressed.author = "Zoë";
            dressed.description = "A \"short\" story.";
            dressed.settings["silver"] = 7 * kMilli;
            dressed.settings["gold"] = 9 * kMilli;
            QVERIFY(readLevel(writeLevel(dressed), "x.coil") == dressed);
            QCOMPARE(scoreKey(dressed, {}, {Control::Person}), scoreKey(plain, {}, {Control::Person}));
            const auto hashAfterPlay = [](const Level& level) {
                ScriptedMatch game(makeSetup(level, {}, 1));
                game.run(2 * kTicksPerSecond);
                return hashOf(game.scene());
            };
            QCOMPARE(hashAfterPlay(dressed), hashAfterPlay(plain));
        }
    }

    void aDescriptionBecomesOneParagraph() {
        const std::string head = "format = 1\nmode = \"classic\"\nsurface = \"plane:9x9\"\ndescription = ";
        QCOMPARE(readLevel(head + "'''\r\n  Two\r\n  lines.\r\n'''", "x.coil").description, "Two lines.");
        QCOMPARE(refusalOf([&] { readLevel(head + '"' + std::string(1001, 'a') + '"', "x.coil"); }),
                 "x.coil:4: the description has 1001 bytes, and may have at most 1000");
    }
};

QTEST_APPLESS_MAIN(GoalsTest)
#include "goals_test.moc"
