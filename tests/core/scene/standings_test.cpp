#include "core/scene/hash.h"
#include "core/scene/standings.h"
#include "tests/support/haunt_match.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

Level bare(const Rows& rows, const std::string& mode = "classic", int length = 1) {
    return drawnLevel(rows, {{"start-length", length}, {"foods", 0}, {"rounds", 2}}, mode);
}

Setup personAndBot(Level level) {
    Setup setup = setupOf(std::move(level), 2);
    setup.seats.back() = Control::Bot;
    return setup;
}

/// Each seat's last death, such as "snake by 1, unknown".
std::string deathsIn(const ScriptedMatch& game) {
    std::string text;
    for (const Standing& standing : standingsOf(game.scene())) {
        const auto [cause, by] = standing.lastDeath;
        text += std::string(text.empty() ? "" : ", ") + kCauseNames[static_cast<int>(cause)] +
                (by == kNoSeat ? "" : " by " + std::to_string(by));
    }
    return text;
}

std::string deathsAfter(const Level& level, const std::string& first, const std::string& second = {}) {
    ScriptedMatch game(level);
    level.starts.size() > 1 ? game.play(first, second) : game.play(first);
    return deathsIn(game);
}

} // namespace

class StandingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSnakeOnTheGridDiesOfWhatItHits() {
        QCOMPARE(deathsAfter(bare({">.#"}), ">>"), "wall");
        QCOMPARE(deathsAfter(bare({">.."}), ">>>"), "edge");
        QCOMPARE(deathsAfter(bare({"....>.", "......"}, "classic", 5), "v<^"), "self");
        QCOMPARE(deathsAfter(bare({">.<"}), ">", "<"), "head-on by 1, head-on by 0");
        QCOMPARE(deathsAfter(bare({">..<"}), ">>", "<<"), "head-on by 1, head-on by 0");
        QCOMPARE(
            deathsAfter(bare({"...>..", "......", "...^..", "......", "......"}, "classic", 3), ">>", "^^"),
            "unknown, snake by 0");
    }

    void aRibbonDiesOfWhatItHits() {
        const std::string east(30, '>');
        QCOMPARE(deathsAfter(bare({">.#"}, "glide"), east), "wall");
        QCOMPARE(deathsAfter(bare({">.."}, "glide"), east), "edge");
        QCOMPARE(deathsAfter(bare({">..<"}, "glide"), east, std::string(30, '<')),
                 "head-on by 1, head-on by 0");
        QCOMPARE(
            deathsAfter(bare({".........>.", "...........", "..........."}, "glide", 40), "vvvvv<<<<<<^^^^^"),
            "self");
        QCOMPARE(deathsAfter(bare({"......>....", "...........", ".....^.....", "...........", "...........",
                                   "...........", "...........", "..........."},
                                  "glide", 26),
                             std::string(10, '>'), std::string(10, '^')),
                 "unknown, snake by 0");
    }

    void aMonsterIsTheCauseOfACatch() {
        HauntMatch game(hauntLevel({">.R.X"}, {{"lives", 1}}));
        game.play(">>");
        QVERIFY(game.runUntil([&] { return game.match().isOver(); }) >= 0);
        QCOMPARE(deathsIn(game), "monster");
        QVERIFY(verdictOf(game.scene()) == (Verdict{Outcome::Lost, Reason::Died}));
    }

    void aRoundsVerdictLastsUntilTheNextRound() {
        ScriptedMatch game(bare({">.#..", ">...."}));
        game.play(">>", ">>");
        QVERIFY(verdictOf(game.scene()) == (Verdict{Outcome::Running, Reason::Rounds, 1}));
        QCOMPARE(ranked(standingsOf(game.scene())).front().seat, 1);
        while (game.world().isFrozen())
            game.run(1);
        QVERIFY(verdictOf(game.scene()) == Verdict{});
        game.play(">>", ">>");
        QVERIFY(verdictOf(game.scene()) == (Verdict{Outcome::Won, Reason::Rounds, 1}));
    }

    void theFirstAtTheExitRanksAboveWhoFoundTheKeys() {
        ScriptedMatch game(hauntLevel({">k..", "####", ">..X"}, {{"monsters", 0}}));
        game.play(">", ">>>");
        QVERIFY(verdictOf(game.scene()) == (Verdict{Outcome::Won, Reason::Escaped, 1}));
        const std::vector<Standing> standings = standingsOf(game.scene());
        QVERIFY(standings[0].score > standings[1].score);
        QCOMPARE(standings[0].rank, 2);
        QCOMPARE(standings[1].rank, 1);
    }

    void theClockStopsAtTheEnd() {
        ScriptedMatch game(bare({">.#"}));
        game.play(">>");
        const Tick end = game.scene().tick();
        game.run(100);
        QCOMPARE(ticksPlayed(game.scene()), end);
    }

    void onlyAPersonAtTheExitClearsALevelThatHasOne() {
        const Level level = hauntLevel({">k.X", ">..X"}, {{"monsters", 0}});
        for (const bool personWalks : {true, false}) {
            ScriptedMatch game(personAndBot(level));
            game.play(personWalks ? ">>>" : ">", personWalks ? "" : ">>>");
            QCOMPARE(verdictOf(game.scene()).reason, Reason::Escaped);
            QCOMPARE(isClearedByPeople(game.scene()), personWalks);
        }
    }

    void pointsDoNotClearALevelThatHasAnExit() {
        Level level = hauntLevel({">k#X"}, {{"start-length", 1}});
        level.mode = "classic";
        level.extraRules = {"keys"};
        ScriptedMatch game(level);
        game.play(">>");
        QVERIFY(game.match().isOver() && game.world().scoreOf(0) > 0);
        QVERIFY(!isClearedByPeople(game.scene()));
    }

    void aLevelWithoutAGoalIsClearedByScoringAndPlayingToTheEnd() {
        const auto isCleared = [](const Level& level, const std::string& moves) {
            ScriptedMatch game(level);
            game.play(moves);
            game.submit(0, Input::Action::Quit);
            return isClearedByPeople(game.scene());
        };
        const std::string east(60, '>');
        QVERIFY(isCleared(bare({">*..#"}), east));
        QVERIFY(!isCleared(bare({">*..#"}), ">"));
        QVERIFY(!isCleared(bare({">...#"}), east));
        QVERIFY(isCleared(drawnLevel({">*..#"}, {{"food-clearance", 0}}, "glide"), east));
        QVERIFY(!isCleared(bare({">...#"}, "glide"), east));
        // The length that a snake begins with scores, but is not earned.
        QVERIFY(!isCleared(bare({"....>...#"}, "glide", 15), east));
        // Quitting is the only end that an endless level has.
        QVERIFY(isCleared(bare({">*...."}, "cube"), ">>>"));
        QVERIFY(!isCleared(bare({">....."}, "cube"), ">>>"));
    }

    void anExtraRuleNeverTurnsATableOfPointsIntoOneOfTimesOrBack() {
        for (const Mode& mode : modes()) {
            for (const RuleSpec* rule : ruleBook()) {
                const Level level{.mode = std::string(mode.name), .extraRules = {std::string(rule->name)}};
                QCOMPARE(termsOf(level).ranking == Ranking::Time,
                         mode.name == "haunt" || mode.name == "blaze");
            }
        }
    }

    void theRuleBookHoldsEveryModesRules() {
        for (const Mode& mode : modes())
            for (const RuleSpec* rule : mode.rules)
                QCOMPARE(findRule(rule->name), rule);
    }

    void aHashLeavesOutAnnotationsAndNothingElse() {
        const ScriptedMatch game(bare({">.."}));
        for (int number = 0; number < static_cast<int>(Field::Count); ++number) {
            const auto field = static_cast<Field>(number);
            Scene scene = game.scene();
            scene.apply(change::Set{kStage, field, 77});
            QCOMPARE(hashOf(scene) == hashOf(game.scene()), isAnnotation(field));
        }
    }
};

QTEST_APPLESS_MAIN(StandingsTest)
#include "standings_test.moc"
