#include "app/game/moment_words.h"
#include "app/storage/replay_file.h"
#include "core/replay/analysis/highlights.h"
#include "core/replay/analysis/last_chance.h"
#include "core/replay/analysis/splits.h"
#include "core/replay/attached_notes.h"
#include "core/replay/playback.h"
#include "tests/support/haunt_match.h"
#include "tests/support/recorded.h"
#include "tests/support/refusal_of.h"
#include "tests/support/scripted_match.h"
#include "tests/support/terrain_level.h"

#include <QTest>

#include <random>

using namespace coil;
using namespace coil::testing;

namespace {

constexpr Tick kMove = kTicksPerSecond / 8;

/// Each seat is a person's, and follows a Script.
Replay replayOf(const Level& level, const std::vector<std::string>& moves, Tick ticks = 5 * kTicksPerSecond) {
    const Setup setup = setupOf(level, static_cast<int>(moves.size()));
    Match match = startMatch(setup);
    std::vector<Script> scripts(moves.size());
    for (int seat = 0; seat < std::ssize(moves); ++seat) {
        scripts[seat].append(moves[seat]);
        match.setPilot(seat, &scripts[seat]);
    }
    std::string bytes;
    replay::Writer writer([&bytes](std::string_view next) { bytes += next; }, setup, {}, match.scene());
    while (match.scene().tick() < ticks && !match.isOver()) {
        match.step();
        writer.add(match.changes(), match.taken(), match.answers());
    }
    writer.finish();
    return {bytes, "drawn"};
}

Level bareLevel(const std::vector<std::string>& rows, int length = 1, const std::string& settings = "") {
    return terrainLevel(rows, "foods = 0\nstart-length = " + std::to_string(length) + '\n' + settings);
}

Timeline timelineIn(const Replay& replay) {
    return timelineOf(replay).value_or(Timeline{});
}

QStringList textsOf(const Timeline& timeline) {
    QStringList texts;
    for (const ReplayMoment& moment : timeline.moments)
        texts.append(momentText(timeline, {}, moment));
    return texts;
}

ReplayMoment firstDeathIn(const Replay& replay) {
    const Timeline timeline = timelineIn(replay);
    const auto found = std::ranges::find_if(
        timeline.moments, [](const ReplayMoment& moment) { return moment.death.has_value(); });
    return found == timeline.moments.end() ? ReplayMoment{} : *found;
}

/// Whether the first seat lives through all its moves, by the real rules.
bool livesThrough(const Level& level, const std::string& moves) {
    ScriptedMatch game(level);
    game.play(moves);
    return game.cues(Cue::Died).empty();
}

/// Tries every way to go on, by the real rules.
bool canLiveOn(const Level& level, const std::string& moves, std::size_t count) {
    return livesThrough(level, moves) &&
           (moves.size() >= count || std::ranges::any_of(std::string_view(".LR"), [&](char next) {
                return canLiveOn(level, moves + next, count);
            }));
}

std::string scriptOf(const std::vector<Input>& moves) {
    std::string script;
    for (const Input move : moves)
        script += move.action == Input::Action::Aim ? ">v<^"[indexOf(nearestHeading(move.angle))] : '.';
    return script;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachDeathOnTheGridIsPutIntoWords() {
        const auto deathIn = [](const Level& level, const std::vector<std::string>& moves) {
            return textsOf(timelineIn(replayOf(level, moves))).value(0);
        };
        QCOMPARE(deathIn(bareLevel({">.#"}), {""}), "Player 1 hit a wall, at length 1");
        QCOMPARE(deathIn(bareLevel({".>."}, 2), {""}), "Player 1 ran off the edge, at length 2");
        QCOMPARE(deathIn(bareLevel({"....>.", "......"}, 5), {"v<^"}),
                 "Player 1 ran into their own body, at length 5");
        QCOMPARE(deathIn(bareLevel({"...>......", "..........", "...^......", "..........", ".........."}, 3),
                         {"", ""}),
                 "Player 2 ran into Player 1, at length 3");
        QCOMPARE(deathIn(bareLevel({">...<"}), {"", ""}), "Player 1 met Player 2 head-on, at length 1");
        QCOMPARE(deathIn(bareLevel({">.G.", "S..."}), {""}), "Player 1 hit a shut gate, at length 1");
        QCOMPARE(deathIn(bareLevel({">....y.."}), {""}), "Player 1 was caught by spikes, at length 1");
        QCOMPARE(deathIn(bareLevel({".>c...", "......"}, 2), {"..v<^"}),
                 "Player 1 fell into a pit, at length 2");
        Level arrow = bareLevel({">...."});
        arrow.tiles[2] = oneWayTile(Heading::West);
        QCOMPARE(deathIn(arrow, {""}), "Player 1 ran against an arrow, at length 1");
    }

    void monstersAndIceAreNamedToo() {
        const Replay haunted = replayOf(hauntLevel({">..G"}), {">>>"}, 20 * kTicksPerSecond);
        QVERIFY(textsOf(timelineIn(haunted)).value(0).startsWith("Player 1 was caught by a monster"));
        const Setup siege =
            botSetup("blaze", {.seed = 1,
                               .settings = {"flames=1", "villagers=200", "villager-interval=0.1",
                                            "parry-time=0.1", "speed=1"}});
        const Timeline timeline = timelineIn({recordBots(siege, 60 * kTicksPerSecond), "siege"});
        QCOMPARE(textsOf(timeline).filter("Bot 1 was put out by ice").size(), 1);
    }

    void releasedReplaysGetTheirCausesFromRunningThemAgain() {
        const Replay replay = openReplay(KEPT_REPLAYS "/cube.coilreplay");
        Timeline timeline = timelineIn(replay);
        QVERIFY(timeline.lacksCauses() && textsOf(timeline).front().contains(" died, at length "));
        addRerun(timeline, replay);
        QVERIFY(!timeline.lacksCauses());
    }

    void aGoalItsMedalAndTheEndAreMoments() {
        const Level level = bareLevel({">.*..."}, 1, "goal = 'eat'\ngoal-target = 1\nsilver = 2\ngold = 1\n");
        const QStringList texts = textsOf(timelineIn(replayOf(level, {""})));
        QVERIFY(texts.contains("Player 1 reached the goal") && texts.contains("Goal reached!"));
        QCOMPARE(texts.back(), "Player 1 earned gold");
    }

    void statisticsCountWhatASeatDid() {
        // The shortest way to the food is 4 moves round the wall. It takes 6, turning once at the wall and
        // twice at an edge, and then runs off the far edge.
        const Level level = bareLevel({">#*..", ".....", "....."});
        const Replay replay = replayOf(level, {"vv>>^^>>>"});
        Timeline timeline = timelineIn(replay);
        const SeatHistory& seat = timeline.seats[0];
        QCOMPARE(seat.meals, std::vector{6 * kMove});
        QCOMPARE(std::pair(seat.movesToMeals, seat.shortestToMeals),
                 (std::pair<std::int64_t, std::int64_t>(6, 4)));
        QCOMPARE(seat.nearMisses, (std::vector{kMove, 3 * kMove, 7 * kMove}));
        QCOMPARE(seat.visits.total(), 8);
        QVERIFY(seat.visits[5] == 1 && seat.visits[6] == 0);
        QCOMPARE(seat.ticksAlive, timeline.lastTick - 1);
        QVERIFY(seat.speed.at(1) == 8 && seat.length.at(1) == 1 && seat.length.at(timeline.lastTick) == 0);
        QCOMPARE(timeline.deathsOf(0)[static_cast<int>(Cause::Edge)], 1);
        QCOMPARE(timeline.lastAliveOf(0, timeline.lastTick),
                 std::max(timeline.lastTick - kTicksPerSecond, 0));

        addRerun(timeline, replay);
        QCOMPARE(seat.presses.size(), 4U);
        QCOMPARE(seat.presses[1].tick, 3 * kMove);

        const Timeline duel = timelineIn(
            replayOf(bareLevel({"...>......", "..........", "...^......", "..........", ".........."}, 3),
                     {"", ""}, kTicksPerSecond));
        QCOMPARE(std::pair(duel.killsOf(0), duel.killsOf(1)), std::pair(1, 0));
    }

    void playbackStepsByMoves() {
        Playback playback(replayOf(bareLevel({">........"}), {""}));
        playback.seek(kMove + 3);
        playback.seekMove(0, 1);
        QCOMPARE(playback.tick(), 2 * kMove);
        playback.seekMove(0, 1);
        QCOMPARE(playback.tick(), 3 * kMove);
        playback.seekMove(0, -1);
        QCOMPARE(playback.tick(), 2 * kMove);
    }

    void theLastChanceLiesAtTheMouthOfADeadEnd() {
        const Replay replay = replayOf(bareLevel({".>......#", "....#####", "....#####"}, 2), {""});
        const std::optional<LastChance> chance = lastChanceOf(replay, 0, firstDeathIn(replay).tick);
        QVERIFY(chance);
        QCOMPARE(chance.value_or(LastChance{}).tick, 3 * kMove);
        QCOMPARE(chance.value_or(LastChance{}).movesBefore, 4);
        QCOMPARE(chance.value_or(LastChance{}).turn, 1);

        const Replay doomed = replayOf(bareLevel({".>...#"}, 2), {""});
        QVERIFY(!lastChanceOf(doomed, 0, firstDeathIn(doomed).tick));
        const Replay glide(recordBots(botSetup("glide"), 10), "glide");
        QVERIFY(refusalOf([&] { lastChanceOf(glide, 0, 5); }).contains("cell by cell"));
    }

    void aWayOutSurvivesAndNoLaterMoveHasOne() {
        int earlyChances = 0;
        for (unsigned seed = 1; seed <= 30; ++seed) {
            const Level level = bareLevel({"....>..", ".#.#*#.", "..*#...", "##.#.#.", "...#.#*"}, 5);
            std::minstd_rand dice(seed);
            std::string moves; // At random, but never at once to its death while there is a choice.
            while (livesThrough(level, moves) && moves.size() < 200) {
                std::string choices = ".LR";
                std::ranges::shuffle(choices, dice);
                const auto safe = std::ranges::find_if(
                    choices, [&](char next) { return livesThrough(level, moves + next); });
                moves += safe == choices.end() ? '.' : *safe;
            }
            const Replay replay = replayOf(level, {moves}, 60 * kTicksPerSecond);
            const Tick death = firstDeathIn(replay).tick;
            QCOMPARE(death, std::ssize(moves) * kMove);
            const std::size_t count = (death + LastChance::kSurvival) / kMove;
            const std::optional<LastChance> chance = lastChanceOf(replay, 0, death);
            const std::size_t made =
                chance ? chance->tick / kMove - 1 : std::max(death - LastChance::kReach, 0) / kMove;
            if (chance) {
                const std::string escape = moves.substr(0, made) + scriptOf(chance->moves);
                QVERIFY(escape.size() == count && livesThrough(level, escape));
                earlyChances += chance->movesBefore > 1;
            }
            // A way out at any later move would begin with the recorded one.
            QVERIFY2(!canLiveOn(level, moves.substr(0, made + chance.has_value()), count),
                     qPrintable(QString::number(seed)));
        }
        QCOMPARE_GT(earlyChances, 10);
    }

    void aWayOutSurvivesAmongOtherSnakes() {
        const Setup setup = botSetup("cube", {.surface = Surface::cube(6), .bots = 6});
        std::vector<std::vector<SeatedInput>> answers;
        const Replay replay(recordBots(setup, 40 * kTicksPerSecond, replay::kLastTick,
                                       [&](const Match& match) {
                                           answers.emplace_back(match.answers().begin(),
                                                                match.answers().end());
                                       }),
                            "bots");
        struct Listed : Pilot {
            Input steer(const World& /*world*/, const Snake& /*snake*/) override {
                return next < inputs.size() ? inputs[next++] : Input{};
            }
            std::vector<Input> inputs;
            std::size_t next = 0;
        };
        int found = 0;
        for (const ReplayMoment& death : timelineIn(replay).moments) {
            const std::optional<LastChance> chance = lastChanceOf(replay, death.seat, death.tick);
            if (!chance)
                continue;
            const std::unique_ptr<Match> match = rerun(replay, chance->tick - 1);
            std::array<Listed, kMaxSeats> pilots;
            for (Tick tick = chance->tick;
                 tick <= death.tick + LastChance::kSurvival && tick < std::ssize(answers); ++tick)
                for (const auto& [seat, input] : answers[tick])
                    pilots[seat].inputs.push_back(input);
            pilots[death.seat].inputs = chance->moves;
            for (int seat = 0; seat < kMaxSeats; ++seat)
                match->setPilot(seat, &pilots[seat]);
            for (; match->scene().tick() < death.tick + LastChance::kSurvival; match->step())
                QVERIFY(match->world().snakeOf(death.seat));
            ++found;
        }
        QCOMPARE_GT(found, 2);
    }

    void splitsPairTheSamePointsOfTwoRuns() {
        const Level level = bareLevel({">.*.*.", "......"}, 1, "goal = 'eat'\ngoal-target = 2\n");
        const Timeline quick = timelineIn(replayOf(level, {""}));
        const Timeline failed = timelineIn(replayOf(level, {"v>>^"}));
        QVERIFY(splitsOf(quick, failed) ==
                (std::vector<Split>{{Split::Point::Meal, 1, {kMove, 3 * kMove}},
                                    {Split::Point::Meal, 2, {3 * kMove, std::nullopt}},
                                    {Split::Point::Finish, 1, {3 * kMove, std::nullopt}}}));
    }

    void highlightsHoldTheEndAndTheBestKillInHalfAMinute() {
        Timeline timeline{.seats = std::vector<SeatHistory>(2), .lastTick = 600 * kTicksPerSecond};
        for (Tick tick = 1000; tick < 70'000; tick += 1000)
            timeline.moments.push_back({.tick = tick, .seat = 0, .value = 5, .death = Death{Cause::Wall}});
        timeline.moments[40] = {.tick = 41'000, .seat = 1, .value = 90, .death = Death{Cause::Snake, 0}};
        timeline.moments.push_back(
            {.tick = timeline.lastTick, .verdict = Verdict{Outcome::Won, Reason::Time, 0}});
        const std::vector<Excerpt> highlights = highlightsOf(timeline);
        Tick total = 0;
        for (Tick last = 0; const Excerpt& highlight : highlights) {
            QVERIFY(highlight.from >= std::exchange(last, highlight.to));
            total += highlight.to - highlight.from;
        }
        QCOMPARE(total, kHighlightsTicks);
        QCOMPARE(highlights.back().to, timeline.lastTick);
        QVERIFY(std::ranges::any_of(highlights, [](const Excerpt& one) {
            return one.from < 41'000 && one.to > 41'000 && one.seat == 1;
        }));
    }

    void attachedNotesLeaveTheMatchAsItWas() {
        const std::string whole = recordBots(botSetup("cube"), 5 * kTicksPerSecond);
        for (const std::string& bytes : {whole, whole.substr(0, whole.size() - 5)}) {
            const Replay plain(bytes, "plain");
            const Replay shared(withNotesAttached({withNotesAttached(plain, "first"), "once"}, "second"),
                                "twice");
            QVERIFY(attachedNotesOf(plain).empty() && attachedNotesOf(shared) == "second");
            QVERIFY(shared.summary() == plain.summary());
            QVERIFY(rerun(shared, shared.summary().lastTick)->scene() ==
                    rerun(plain, plain.summary().lastTick)->scene());
        }
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
