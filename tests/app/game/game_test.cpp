#include "app/game/game.h"
#include "app/game/replay_feed.h"
#include "app/game/score_key.h"
#include "app/game/slow_motion.h"
#include "app/storage/level_library.h"
#include "app/storage/replay_file.h"
#include "tests/support/drawn.h"
#include "tests/support/refusal_of.h"

#include <QSignalSpy>
#include <QSqlQuery>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::testing;
using namespace std::chrono_literals;
using Phase = Feed::Phase;

namespace {

constexpr std::chrono::nanoseconds kTick = 1'000'000'000ns / kTicksPerSecond + 1ns;

Setup openTorus(int cellsPerSecond = 8) {
    Level level = emptyLevel(Surface::torus(40, 40), {{"foods", 0}, {"speed", cellsPerSecond * kMilli}});
    level.starts = {{level.surface.cellAt(FaceCell{0, 20, 20}), Heading::East}};
    return setupOf(level);
}

template <class Clocked>
void run(Clocked& clocked, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        clocked.advance(kTick);
}

class Keyboard : public DeviceRouter {
    std::vector<int> padsOnOffer() const override { return {}; }
    bool turns(int /*seat*/, Device /*device*/) const override { return false; }
};

/// A Game with folders of its own.
struct Sandbox {
    /// Eats two apples in a lane, and crashes.
    void playLane() {
        game.start({.level = drawnLevel({">**.#", ".....", "....."}, {{"start-length", 1}, {"foods", 0}})});
        keys.pressKey(0, Heading::East);
        run(game, kTicksPerSecond);
    }
    Replay closeReplay() {
        const QSignalSpy saved(&game, &Game::replaySaved);
        game.close();
        if (!QTest::qWaitFor([&] { return !saved.empty(); }))
            qFatal("No replay was saved");
        return openReplay(folder.filePath(game.replay()));
    }

    QTemporaryDir folder;
    Scores scores{folder.filePath("scores.sqlite")};
    Keyboard keys;
    Game game{scores, keys, {folder.path()}};
};

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFrameRateChangesNothing() {
        QStringList hashes;
        for (const int rate : {30, 60, 144}) {
            LiveMatch match(setupOf(openLevel("cube"), 8, Control::Bot));
            const auto until = [rate](int frame) { return 1'000'000'000ns * frame / rate; };
            for (int frame = 0; frame < 10 * rate; ++frame)
                match.advance(until(frame + 1) - until(frame));
            QCOMPARE(match.world().tick(), 10 * kTicksPerSecond);
            hashes.append(hashOf(match.scene()).c_str());
        }
        QCOMPARE(hashes.count(hashes.front()), 3);
    }

    void aSlowerSpeedSlowsTheClockOfEveryModeButNotForBotsAlone() {
        Sandbox box;
        box.game.setUsualSpeed(50);
        const auto ticksInASecond = [&](const Mode& mode, int people, std::optional<int> speed) {
            box.game.start({.level = openLevel(std::string(mode.name)),
                            .options = {.seed = 1, .gameSpeed = speed},
                            .people = people,
                            .recorded = MatchRequest::Recorded::Never});
            if (people > 0)
                box.game.match()->input(0).handOver();
            run(box.game, kTicksPerSecond);
            return box.game.match()->world().tick();
        };
        for (const Mode& mode : modes()) {
            QVERIFY2(std::abs(ticksInASecond(mode, 1, {}) - kTicksPerSecond / 2) <= 1, mode.name.data());
            QVERIFY2(std::abs(ticksInASecond(mode, 1, 75) - kTicksPerSecond * 3 / 4) <= 1, mode.name.data());
        }
        QCOMPARE(ticksInASecond(modes().front(), 0, {}), kTicksPerSecond);
    }

    void aSlowerMatchIsTheSameMatchInATableOfItsOwn() {
        Sandbox box;
        box.playLane();
        const QString usualKey = box.game.table().key;
        const Tick usualTicks = ticksPlayed(box.game.match()->scene());
        box.game.setUsualSpeed(75);
        box.playLane();
        QCOMPARE(ticksPlayed(box.game.match()->scene()), usualTicks);
        QVERIFY(box.game.table().key != usualKey && box.game.isRecord());
        QCOMPARE(box.game.table().key.toStdString(),
                 scoreKey(box.game.request().level, {.gameSpeed = 75}, {Control::Person}));
        QCOMPARE(usualKey.toStdString(), scoreKey(box.game.request().level, {}, {Control::Person}));
    }

    void aMatchOfSeveralPeopleCountsDownFromThreeUnlessAKeySkipsIt() {
        const Setup pair = setupOf(openTorus().level, 2);
        LiveMatch waiting(pair);
        QList<int> counts;
        for (; waiting.phase() == Phase::Countdown; waiting.advance(kTick)) {
            QCOMPARE(waiting.world().tick(), 0);
            if (!counts.contains(waiting.count()))
                counts.append(waiting.count());
        }
        QCOMPARE(counts, (QList{3, 2, 1}));

        LiveMatch eager(pair);
        eager.input(0).aim(Heading::South);
        run(eager, 15);
        QCOMPARE(eager.world().snakeOf(0)->head.heading, Heading::South);
    }

    void onePersonIsWaitedForUntilTheFirstKeyInEveryMode() {
        for (const Mode& mode : modes()) {
            LiveMatch match(makeSetup(openLevel(std::string(mode.name)), {}, 1));
            const Place start = match.scene().body(0)->place;
            run(match, 5 * kTicksPerSecond);
            match.pause();
            match.resume();
            run(match, 5 * kTicksPerSecond);
            QVERIFY2(match.awaitsFirstKey() && match.count() == 0, mode.name.data());
            QVERIFY2(match.scene().body(0)->place == start && ticksPlayed(match.scene()) == 0,
                     mode.name.data());

            if (match.steering() == Steering::Turns)
                match.input(0).aim(nearestHeading(start.angle));
            else
                match.input(0).hold({.aim = start.angle}, true);
            run(match, kTicksPerSecond / 2);
            QVERIFY2(!match.awaitsFirstKey() && match.scene().body(0)->place != start, mode.name.data());
        }
    }

    void botsAreNeverAskedForAKey() {
        for (const Mode& mode : modes()) {
            LiveMatch match(makeSetup(openLevel(std::string(mode.name)), {}, 0));
            for (int tick = 0; tick < 3 * kTicksPerSecond; ++tick) {
                QVERIFY2(!match.awaitsFirstKey(), mode.name.data());
                run(match, 1);
            }
        }
    }

    void slowMotionRepeatsTheLastSecondBeforeADeath() {
        LiveMatch match(setupOf(openLevel("classic")));
        std::vector<std::string> hashes; // by tick
        match.watch([&hashes](const Match& played) { hashes.push_back(hashOf(played.scene())); });
        match.input(0).turn(0);
        while (match.phase() != Phase::Over)
            run(match, 1);
        const Tick death = match.scene().tick();
        run(match, kTicksPerSecond);

        SlowMotion again(*match.recentPast()->lastDeath(), match.roster());
        QCOMPARE(again.scene().tick(), death - kTicksPerSecond);
        int frames = 0;
        for (; again.scene().tick() < death; ++frames) {
            again.advance(1.0 / 60);
            QCOMPARE(hashOf(again.scene()), hashes.at(again.scene().tick()));
        }
        QVERIFY(frames > 2 * 60 && frames < 4 * 60);
        QCOMPARE(std::ranges::count(again.effects(), Cue::Died, &change::Effect::cue), 1);
        again.advance(2);
        QVERIFY(again.isAtRest() && again.scene().tick() == death);
    }

    void aReplayKeepsEachSeatsSkin() {
        Sandbox box;
        box.game.roster()[0].skin = "dragon";
        box.playLane();
        QCOMPARE(box.closeReplay().summary().info.roster[0].skin, "dragon");
    }

    void aKeyPressReachesTheNextTick() {
        LiveMatch match(openTorus(kTicksPerSecond));
        match.input(0).aim(Heading::East);
        run(match, 7);
        match.input(0).aim(Heading::North);
        run(match, 1);
        QCOMPARE(match.world().snakeOf(0)->head.heading, Heading::North);
    }

    void keysPressedWhilePausedAreDiscarded() {
        LiveMatch match(openTorus());
        match.input(0).aim(Heading::East);
        match.pause();
        match.input(0).aim(Heading::North);
        match.input(0).turn(1);
        run(match, 100);
        QCOMPARE(match.world().tick(), 0);
        match.resume();
        QCOMPARE(match.count(), 3);
        run(match, 4 * kTicksPerSecond);
        QVERIFY(match.world().seat(0).moves > 5);
        QCOMPARE(match.world().snakeOf(0)->head.heading, Heading::East);
    }

    void aBotThatIsHandedASnakeEatsAndSetsNoRecord() {
        LiveMatch match(setupOf(openLevel("classic")));
        match.input(0).handOver();
        run(match, 20 * kTicksPerSecond);
        QVERIFY(match.world().scoreOf(0) > 2);
        match.input(0).join();
        run(match, 20 * kTicksPerSecond);
        QCOMPARE(match.world().outcome(), Outcome::Lost);
        QCOMPARE(std::ranges::count(match.effects(), Cue::Result, &change::Effect::cue), 0);
    }

    void aChangeOfHandsThatIsUndoneBeforeTheNextTickCostsNothing() {
        LiveMatch match(setupOf(openLevel("cube")));
        const Pose start = match.world().snakeOf(0)->head;
        for (const auto change :
             {&SeatInput::handOver, &SeatInput::join, &SeatInput::leave, &SeatInput::join})
            (match.input(0).*change)();
        match.input(0).turn(0);
        run(match, 2);
        QVERIFY(match.world().isRanked(0));
        QCOMPARE(match.world().snakeOf(0)->head, start);
        QVERIFY(match.effects().empty());
    }

    void theTurnThatTakesASnakeBackIsMade() {
        LiveMatch match(openTorus());
        match.input(0).aim(Heading::East);
        match.input(0).handOver();
        run(match, 2);
        QCOMPARE(match.world().controlOf(0), Control::Assisted);
        match.input(0).join();
        match.input(0).aim(Heading::North);
        run(match, 15);
        QCOMPARE(match.world().snakeOf(0)->head.heading, Heading::North);
    }

    void thePadThatIsPressedGetsTheSeat() {
        for (const bool dropIn : {false, true}) {
            Seating seating;
            seating.open(1, dropIn);
            QCOMPARE(seating.plug(0, false), 0);
            QCOMPARE(seating.pressPad(1), 0);
            QCOMPARE(seating.pressPad(0), dropIn ? 1 : kNoSeat);
        }
    }

    void padsFillSeatsFromTheLastAndGetTheirOwnBack() {
        Seating seating;
        seating.open(3, false);
        QCOMPARE(seating.plug(0, true), 2);
        QCOMPARE(seating.plug(1, true), 1);
        QCOMPARE(seating.unplug(0), 2);
        QCOMPARE(seating.plug(5, true), 0);
        QCOMPARE(seating.plug(0, true), 2);
        QCOMPARE(seating.plug(6, true), kNoSeat);
    }

    void anUnusedPadStrandsNobody() {
        Seating seating;
        seating.open(1, false);
        QCOMPARE(seating.plug(0, false), 0);
        QCOMPARE(seating.pressKeys(1), 0);
        QCOMPARE(seating.unplug(0), kNoSeat);
        QCOMPARE(seating.pressKeys(2), kNoSeat);
    }

    void padsDropInBesideSomeoneOnTheKeys() {
        Seating seating;
        seating.open(1, true);
        QCOMPARE(seating.plug(0, false), 0);
        QCOMPARE(seating.pressKeys(0), 0);
        for (int pad = 0; pad < 7; ++pad)
            QCOMPARE(seating.pressPad(pad), pad + 1);
        QCOMPARE(seating.pressPad(7), kNoSeat);
    }

    void aSeatThatCannotExistIsRefusedAndOneThatDoesNotIsHarmless() {
        LiveMatch match(openTorus());
        LiveMatch untouched(openTorus());
        for (const int seat : {-1, kMaxSeats, INT_MAX})
            QCOMPARE(refusalOf([&] { match.input(seat); }), "seats are numbered from 1 to 8");
        for (LiveMatch* each : {&match, &untouched})
            each->input(0).aim(Heading::East);
        SeatInput& absent = match.input(5);
        absent.join();
        absent.aim(Heading::North);
        absent.turn(1);
        absent.hold({.turn = 1}, true);
        absent.press(1);
        run(match, 50);
        run(untouched, 50);
        QVERIFY(match.scene() == untouched.scene());
    }

    void eachSeatIsPlayedByItsOwnKindOfBot() {
        const MatchOptions options{
            .bots = 2, .bot = findBotKind("hard"), .seed = 3, .firstBots = {findBotKind("drift")}};
        Sandbox sandbox;
        sandbox.game.start({.level = openLevel("cube"), .options = options, .people = 0});
        run(sandbox.game, 20 * kTicksPerSecond);

        Match direct = startMatch(sandbox.game.match()->world().setup());
        const auto first = makeBot(*findBotKind("drift"), direct.world(), 0);
        const auto second = makeBot(*findBotKind("hard"), direct.world(), 1);
        direct.setPilot(0, first.get());
        direct.setPilot(1, second.get());
        while (direct.scene().tick() < 20 * kTicksPerSecond)
            direct.step();
        QVERIFY(direct.scene() == sandbox.game.match()->scene());

        const std::vector seats(2, Control::Bot);
        const auto keyWith = [&](const char* firstBot) {
            return scoreKey(openLevel("cube"), {.bot = options.bot, .firstBots = {findBotKind(firstBot)}},
                            seats);
        };
        QCOMPARE(keyWith("hard"), scoreKey(openLevel("cube"), {.bot = options.bot}, seats));
        QVERIFY(keyWith("drift") != keyWith("hard"));
    }

    void aReplayFeedsWhatTheLiveMatchDid() {
        Sandbox sandbox;
        sandbox.game.rename(0, "Zoë");
        sandbox.game.roster()[1].colour = 6;
        sandbox.game.roster()[1].team = 2;
        sandbox.game.start({.level = openLevel("cube"), .recorded = MatchRequest::Recorded::Always});
        sandbox.keys.pressKey(0, Heading::North);
        run(sandbox.game, 3 * kTicksPerSecond);
        ReplayFeed replay(sandbox.closeReplay());
        const Feed& live = *sandbox.game.match();
        while (replay.phase() != Phase::Over)
            replay.playTo(replay.time() + 1);
        QVERIFY(replay.scene() == live.scene() && replay.roster() == live.roster());
        QVERIFY(!live.effects().empty() && std::ranges::equal(replay.effects(), live.effects()));
        QCOMPARE(replay.roster()[1].colour, 6);
        QCOMPARE((QStringList{replay.nameOf(0), replay.nameOf(1)}), (QStringList{"Zoë", "Bot 2"}));
        QCOMPARE(replay.level()->name, live.level()->name);
    }

    void onlyABetterScoreIsARecordAndKeepsAShortReplay() {
        Sandbox sandbox;
        sandbox.playLane();
        QVERIFY(sandbox.game.isRecord());
        QCOMPARE(sandbox.closeReplay().summary().players.front().score, 2);
        sandbox.playLane();
        QCOMPARE(sandbox.game.match()->phase(), Phase::Over);
        QVERIFY(!sandbox.game.isRecord() && sandbox.game.replay().isEmpty());

        sandbox.scores.awaitRecords();
        Scores otherProgram(sandbox.folder.filePath("scores.sqlite"));
        otherProgram.awaitRecords();
        QCOMPARE(otherProgram.records(sandbox.game.table().key).people, 2);
    }

    /// If the Game waited for the file, its score would time out behind the lock, and trouble would be told.
    void aLockedScoreFileHoldsUpNoMatch() {
        Sandbox sandbox;
        sandbox.playLane();
        sandbox.scores.awaitRecords();
        QCoreApplication::processEvents();
        const QSignalSpy troubles(&sandbox.scores, &Scores::trouble);
        const QSignalSpy scored(&sandbox.game, &Game::scored);
        {
            QSqlDatabase other = QSqlDatabase::addDatabase("QSQLITE", "other");
            other.setDatabaseName(sandbox.folder.filePath("scores.sqlite"));
            QVERIFY(other.open() && QSqlQuery(other).exec("BEGIN EXCLUSIVE"));
            sandbox.playLane();
            sandbox.playLane();
            QCOMPARE(sandbox.game.match()->world().setup().record, 2);
        }
        QSqlDatabase::removeDatabase("other");
        QTRY_COMPARE(scored.size(), 1);
        QCOMPARE(troubles.size(), 0);
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "game_test.moc"
