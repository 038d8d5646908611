#include "app/game/score_key.h"
#include "app/led/arcade.h"
#include "app/led/picture_fit.h"
#include "app/led/playlist.h"
#include "app/led/remote_pads.h"
#include "app/storage/level_library.h"
#include "app/storage/replay_file.h"
#include "core/modes/modes.h"
#include "tests/app/led/cabinet.h"
#include "tests/hardware/pictures.h"
#include "tests/support/virtual_pad.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace coil;
using namespace coil::led;
using fixtures::Cabinet;
using namespace std::chrono_literals;
using Phase = LiveMatch::Phase;

namespace {

constexpr Rgb kWhite{255, 255, 255};

Rig cubeWithoutBottom(int side) {
    return {.panels = tiledPanels({.width = side, .height = side}, 5)};
}

} // namespace

class ArcadeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inTrailsAHeldButtonCurvesUntilItIsLetGo() {
        for (const int button : {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}) {
            Cabinet cabinet({"trails"}, "cube-32", {.bots = 0, .seed = 1});
            VirtualPad pad;
            cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
            pad.hold(button);
            cabinet.play(600ms);
            pad.release(button);
            cabinet.play(50ms);
            const Angle angle = cabinet.match().scene().body(0)->place.angle;
            QVERIFY(angle > kQuarterTurn && angle < 3 * kQuarterTurn / 2);
            cabinet.play(300ms);
            QCOMPARE(cabinet.match().scene().body(0)->place.angle, angle);
        }
    }

    void aCupFromTheMenuShowsItsTableAndEndsOnAPodium() {
        Cabinet cabinet({"classic"});
        VirtualPad pad;
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_START);
        for (int entry = 0; entry < 20 && cabinet.words() != "CUP"; ++entry)
            cabinet.press(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        QString seen;
        for (int second = 0; second < 600 && cabinet.arcade->game().cup(); ++second) {
            cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
            seen += cabinet.play(1s);
        }
        QVERIFY2(seen.contains(QRegularExpression(
                     R"(CUP( [PB]\d \d+){4}/NEXT glide/.*NEXT trails/.*[PB]\d WINS CUP/)")),
                 qPrintable(seen));
        QCOMPARE(cabinet.match().level()->mode, "classic");
    }

    void padsDropInAndOutWhileBotsFillTheSeats() {
        Cabinet cabinet({"cube-64"}, "cube-64");
        VirtualPad first("First");
        VirtualPad second("Second");
        QCOMPARE(cabinet.play(1s), "");
        QVERIFY(cabinet.match().people().empty());
        cabinet.press(second, SDL_CONTROLLER_BUTTON_A);
        cabinet.press(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        QCOMPARE(cabinet.play(1500ms), "P1/P2/");
        QCOMPARE(cabinet.match().people(), (std::vector{0, 1}));
        second.detach();
        cabinet.play(100ms);
        QCOMPARE(cabinet.match().people(), std::vector{1});
        cabinet.play(Arcade::kIdleTime);
        QVERIFY(cabinet.match().people().empty());
        QCOMPARE(cabinet.match().world().seatCount(), 8);
        QCOMPARE(cabinet.told, "");
    }

    void leftAndRightTurnOnACubeAndPointOnAFlatLevel() {
        for (const char* level : {"cube-64", "meadow"}) {
            Cabinet cabinet({level}, "cube-64");
            VirtualPad pad;
            cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
            cabinet.play(50ms);
            const auto head = [&] { return cabinet.match().world().snakeOf(0)->head; };
            const bool isCube = cabinet.match().world().surface().faceCount() > 1;
            const bool isLevel = stepY(head().heading) == 0;
            const Heading wanted = isCube    ? turned(head().heading, -1)
                                   : isLevel ? Heading::North
                                             : Heading::West;
            cabinet.press(pad, isLevel && !isCube ? SDL_CONTROLLER_BUTTON_DPAD_UP
                                                  : SDL_CONTROLLER_BUTTON_DPAD_LEFT);
            for (const Cell start = head().cell; head().cell == start;)
                cabinet.arcade->advance(1ms);
            QCOMPARE(head().heading, wanted);
        }
    }

    void aResultIsShownAndKept_data() {
        QTest::addColumn<QByteArray>("extras");
        QTest::newRow("plain") << QByteArray();
        QTest::newRow("points count even with a key to find")
            << QByteArray("extra-rules = ['keys']\nkey = [{at = [0, 1]}]\nexit = [{at = [4, 1]}]\n");
    }
    void aResultIsShownAndKept() {
        QFETCH(QByteArray, extras);
        const QTemporaryDir folder;
        QFile level(folder.filePath("lane.coil"));
        QVERIFY(level.open(QIODevice::WriteOnly));
        level.write(extras + "format = 1\nmode = 'classic'\nsurface = 'plane'\nmap = "
                             "'''\n>**.#\n.....\n'''\n[rules]\nstart-length = 1");
        level.close();
        Cabinet cabinet({level.fileName().toStdString()});
        VirtualPad pad;
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        while (cabinet.match().phase() != Phase::Over)
            cabinet.play(50ms);
        const int score = cabinet.match().world().scoreOf(0);
        QVERIFY(score > 0);
        QCOMPARE(cabinet.play(9s), QString("GAME OVER/P1 %1/NEW RECORD/GO/").arg(score));
        QVERIFY(cabinet.match().phase() != Phase::Over);
        const std::string key = scoreKey(openLevel(level.fileName().toStdString()), {}, {Control::Person});
        QCOMPARE(cabinet.scores.records(QString::fromStdString(key)).people, score);
    }

    void aMatchIsRecordedFromItsStartOnceSomeoneHasPlayedIt() {
        Cabinet cabinet({"cube-64"}, "cube-64");
        const QDir replays(cabinet.folder.filePath("replays"));
        cabinet.play(10s);
        VirtualPad pad;
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        cabinet.play(6s);
        const Tick played = cabinet.match().scene().tick();
        cabinet.arcade.reset();
        QCOMPARE(replays.entryList(QDir::Files).size(), 1);
        const Replay replay = openReplay(replays.entryInfoList({"*_led.coilreplay"}).value(0).filePath());
        QVERIFY(replay.summary().complete && replay.summary().outcome == Outcome::Abandoned);
        QCOMPARE(replay.summary().info.roster[0].name, "Player 1");
        QCOMPARE(rerun(replay, played + 1)->world().controlOf(0), Control::Person);
    }

    void botsAloneLeaveNoReplayAndStartAfreshInTime() {
        Cabinet cabinet({"cube"}, "cube-32", {.bots = 1, .seed = 1});
        for (auto left = 1801s + 0ms; left > 0ms; left -= 100ms)
            cabinet.arcade->advance(100ms);
        QVERIFY(cabinet.match().scene().tick() < 2 * kTicksPerSecond);
        cabinet.arcade.reset();
        QVERIFY(!QDir(cabinet.folder.filePath("replays")).exists());
    }

    void aLatecomerWaitsForTheNextMatch() {
        Cabinet cabinet({"meadow"});
        VirtualPad first("First");
        VirtualPad second("Second");
        cabinet.press(first, SDL_CONTROLLER_BUTTON_A);
        cabinet.press(first, SDL_CONTROLLER_BUTTON_DPAD_UP);
        cabinet.play(200ms);
        cabinet.press(second, SDL_CONTROLLER_BUTTON_A);
        QVERIFY(cabinet.play(1200ms).endsWith("WAIT/"));
        QCOMPARE(cabinet.match().people().size(), 1);
        cabinet.press(second, SDL_CONTROLLER_BUTTON_START);
        cabinet.press(second, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QCOMPARE(cabinet.words(), "RESTART");
        cabinet.press(second, SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(cabinet.match().people().size(), 2);
        first.detach();
        cabinet.play(50ms);
        QCOMPARE(cabinet.match().controlOf(0), Control::Assisted);
    }

    void oneMenuPausesChangesLevelAndLeaves() {
        Cabinet cabinet({"cube-64", "missing.coil", "rivals"});
        QVERIFY(cabinet.told.find("cube-64 is a cube:64, which does not fit") == 0);
        QCOMPARE(cabinet.match().world().surface(), Surface::cube(32));
        VirtualPad pad;
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_START);
        cabinet.play(50ms);
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_START);
        const Tick pausedAt = cabinet.match().world().tick();
        QCOMPARE(cabinet.play(2s), "PAUSE/");
        QCOMPARE(cabinet.match().world().tick(), pausedAt);
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_START);
        QVERIFY(cabinet.play(2500ms).startsWith("3/2/1/") && cabinet.match().world().tick() > pausedAt);

        cabinet.choose(pad, {"LEVEL", "MISSING"});
        QCOMPARE(cabinet.words(), "BAD LEVEL");
        cabinet.choose(pad, {"LEVEL", "RIVALS"});
        QCOMPARE(cabinet.match().world().setup().level.mode, "rivals");
        QCOMPARE(cabinet.match().people().size(), 1);
        cabinet.choose(pad, {"LEAVE"});
        QVERIFY(cabinet.match().people().empty());
    }

    void theWinnerOfBotsIsNamed() {
        Cabinet cabinet({"cube-64"}, "cube-32", {.bots = 2, .seed = 1, .settings = {"time-limit=5"}});
        const QString seen = cabinet.play(12s);
        QVERIFY2(seen.contains(QRegularExpression(R"(^(B\d WINS|DRAW)/B\d \d+ B\d \d+/$)")),
                 qPrintable(seen));
    }

    void remotePadsTakeSeats() {
        Cabinet cabinet({"cube-64"});
        const Plugins none{QStringList()};
        Output output(none);
        const RemotePads remote(output, cabinet.pads);
        Q_EMIT output.padMoved("buttons://", {.held = 1 << PadState::Left});
        cabinet.play(50ms);
        QCOMPARE(cabinet.match().people(), std::vector{0});
        Q_EMIT output.padMoved("buttons://", {.present = false});
        cabinet.play(50ms);
        QVERIFY(cabinet.match().people().empty());
    }

    void wordsScrollOnlyOnSmallFaces() {
        for (const int side : {8, 64}) {
            const std::vector<Rgb> black(6 * side * side);
            CaptionOverlay board(Surface::cube(side));
            board.announce({{{"P1"}, {"WINS"}}, true});
            std::set<std::vector<std::uint8_t>> pictures;
            for (board.advance(0ms, {}); board.isAnnouncing(); board.advance(20ms, {})) {
                const std::span<const Rgb> picture = board.over(black);
                QVERIFY(std::ranges::count(picture, kWhite) > 0);
                QVERIFY(std::ranges::equal(picture.first(side * side), picture.last(side * side)));
                pictures.insert(bytesOf(picture));
            }
            QCOMPARE(pictures.size(), side == 8 ? 4 * 8 - 1 - 8 + 1 : 1);
        }
    }

    void everyModePlaysOnACubeWithAFaceMissing() {
        for (const Mode& mode : modes()) {
            const Level level = openLevel(std::string(mode.name));
            const MatchOptions options{.surface = Surface::cube(16)};
            const Setup setup = makeSetupOn(cubeWithoutBottom(32), level, options, 0);
            QCOMPARE(setup.level.surface, Surface::cube(32));
            QCOMPARE(std::ranges::count(std::span(setup.level.tiles).last(32 * 32), Tile::Wall), 32 * 32);
            QVERIFY(scoreKeyOn(cubeWithoutBottom(32), level, options, setup) !=
                    scoreKeyOn(plainCube("", 32), level, options, setup));
            startMatch(setup).step();
        }
    }

    void aResampledCubeStaysJoinedAtItsEdges() {
        for (const auto& [cells, leds] : {std::pair{64, 16}, {20, 64}, {24, 16}, {7, 8}}) {
            const Surface level = Surface::cube(cells);
            const Surface rig = Surface::cube(leds);
            for (int way = 0; way < 3 * cells; ++way) {
                const int lane = way / 3;
                Pose pose{level.cellAt(FaceCell{way % 3 / 2, lane, lane}),
                          way % 3 == 0 ? Heading::East : Heading::South};
                std::vector<Rgb> ring(level.cellCount());
                for (; ring[pose.cell] != kWhite; pose = level.step(pose))
                    ring[pose.cell] = kWhite;
                Fitting fitting;
                const std::span<const Rgb> shown = fitting.fit(rig, level, ring, kNoCell);
                QVERIFY(std::ranges::count(shown, kWhite) >= 4 * leds);
                for (Cell led = 0; led < rig.cellCount(); ++led)
                    QVERIFY(shown[led] != kWhite || std::ranges::count_if(kHeadings, [&](Heading heading) {
                                                        return shown[rig.step({led, heading}).cell] == kWhite;
                                                    }) >= 2);
            }
        }
    }

    void aLargeFlatLevelScrollsWithItsFocusOnEachSide() {
        for (const Surface& level : {Surface::plane(100, 40), Surface::torus(100, 40)}) {
            Fitting fitting;
            for (int step = 0; step < 250; ++step) {
                const Cell focus = level.cellAt(FaceCell{0, step % 100, step % 40});
                std::vector<Rgb> frame(level.cellCount());
                frame[focus] = kWhite;
                QCOMPARE(std::ranges::count(fitting.fit(Surface::cube(16), level, frame, focus), kWhite), 6);
            }
        }
    }

    void aPictureKeepsItsProportions() {
        const Bitmap wide{4, 2, std::vector(8, Pixel{kWhite, 255})};
        QCOMPARE(std::ranges::count(fitPicture(Surface::cube(8), wide), kWhite), 6 * 8 * 4);
        const Bitmap half{2, 2, {{kWhite, 255}, {kWhite, 0}, {kWhite, 255}, {{}, 255}}};
        QCOMPARE(fitPicture(Surface::plane(1, 1), half).front(), (Rgb{127, 127, 127}));
    }

    void aPlaylistGoesRoundAndPassesOverBadLevels() {
        Playlist playlist(presetNamed("matrix-32x32").rig, {"classic", "missing.coil", "glide"}, 1, 100ms);
        for (const char* mode : {"classic", "glide", "classic"}) {
            QCOMPARE(playlist.level().mode, mode);
            playlist.advance(100ms);
        }
    }
};

QTEST_GUILESS_MAIN(ArcadeTest)
#include "arcade_test.moc"
