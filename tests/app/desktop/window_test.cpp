#include "app/desktop/graphics.h"
#include "app/storage/level_library.h"
#include "core/surface/vector.h"
#include "tests/support/desktop.h"
#include "tests/support/drawn.h"
#include "tests/support/virtual_pad.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QQmlExtensionPlugin>
#include <QRegularExpression>
#include <QScreen>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using Phase = PlayModel::Phase;

namespace {

/// Whichever way a snake goes here, it goes round for ever, so no test depends on when its keys arrive.
MatchRequest onTorus(const std::vector<std::string>& rows, int people = 1) {
    return {.level = drawnLevel(rows, {{"start-length", 2}, {"foods", 0}}, "classic", Shape::Torus),
            .people = people};
}

Heading headingOf(Desktop& desktop, int seat = 0) {
    return desktop.world().snakeOf(seat)->head.heading;
}

/// A cube on which seat n lies still near the top left corner of face n.
MatchRequest markedCube() {
    Level level = emptyLevel(
        Surface::cube(8),
        {{"start-length", 2}, {"foods", 0}, {"speed", 100}, {"theme", static_cast<int>(Theme::Glow)}});
    for (int face = 0; face < 6; ++face)
        level.starts.push_back({level.surface.cellAt(FaceCell{face, 2, 1}), Heading::East});
    return {.level = level, .options = {.bots = 6}, .people = 0};
}

/// The seat whose colour fills most of a part of the picture, or kNoSeat.
int seatSeenIn(const QImage& image, QRect area) {
    std::array<int, kMaxSeats> counts{};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QColor seen = image.pixelColor(x, y);
            for (int seat = 0; seat < kMaxSeats; ++seat) {
                const Rgb own = kBodyColours[seat];
                counts[seat] += std::abs(seen.red() - own.red) + std::abs(seen.green() - own.green) +
                                    std::abs(seen.blue() - own.blue) <
                                30;
            }
        }
    }
    const auto* most = std::ranges::max_element(counts);
    return *most < 200 ? kNoSeat : static_cast<int>(most - counts.begin());
}

/// The face of markedCube() that is seen square on and upright, or kNoSeat.
int faceSeen(Desktop& desktop) {
    const QImage image = desktop.window->grabWindow();
    // Snakes on the other faces stand out beyond this square.
    const QPoint middle = desktop.pixelIn("views");
    const int reach = middle.y() - desktop.pixelIn("views", {0, 0.23}).y();
    const QRect topLeft(middle - QPoint(reach, reach), middle);
    const QSize quarter = topLeft.size() - QSize(2, 2);
    for (const QPoint other :
         {QPoint(quarter.width(), 0), QPoint(0, quarter.height()), QPoint(quarter.width(), quarter.height())})
        if (seatSeenIn(image, topLeft.translated(other)) != kNoSeat)
            return kNoSeat;
    return seatSeenIn(image, topLeft);
}

/// Drags from the middle of the arena, rests so that nothing is flung, and squares up with a double click.
bool dragAndSnap(Desktop& desktop, QPoint by) {
    const QString toMiddle = desktop.moveTo("views");
    QString script = toMiddle + " mousedown 1";
    for (int step = 0; step < 10; ++step)
        script += QString(" sleep 0.02 mousemove_relative -- %1 %2").arg(by.x() / 10).arg(by.y() / 10);
    return xdotool(script + " sleep 0.5 mouseup 1 " + toMiddle + " sleep 0.5 click --repeat 2 --delay 30 1");
}

/// A serpent with room to go any way for ever. Only the player can end the witch's summoning.
MatchRequest inOpenSnow() {
    Level level = emptyLevel(Surface::torus(1000, 1000),
                             {{"summoning-time", 60 * kMilli}, {"start-length", 200}}, "blaze");
    level.starts = {{level.surface.cellAt(FaceCell{0, 500, 500}), Heading::East}};
    return {.level = level};
}

/// Whether the first seat's head points to within some degrees of a direction, clockwise from east.
bool heads(Desktop& desktop, int degrees, int within = 1) {
    const int turn = turnBetween(desktop.world().scene().body(0)->place.angle, degrees * kQuarterTurn / 90);
    return std::abs(turn) * 90 < within * kQuarterTurn;
}

bool hasUsed(Desktop& desktop, Figure ability) {
    return std::ranges::any_of(desktop.world().scene().entities(), [ability](const Entity& entity) {
        return entity.kind == Kind::Ability && entity.figure() == ability && entity[Field::ActiveUntil] != 0;
    });
}

/// The arena round the pause menu, once nothing in it moves. Null if it never rests.
QImage arenaAtRest(Desktop& desktop) {
    QImage last;
    const auto rests = [&] {
        QTest::qWait(150);
        QImage image = desktop.window->grabWindow();
        QPainter painter(&image);
        painter.fillRect(QRect(desktop.pixelIn("sheet", {0, 0}), desktop.pixelIn("sheet", {1, 1})),
                         Qt::black);
        painter.fillRect(0, 0, image.width(), desktop.pixelIn("views", {0, 0}).y(), Qt::black);
        painter.end();
        return std::exchange(last, image) == image;
    };
    return QTest::qWaitFor(rests, kPatience) ? last : QImage();
}

struct Run {
    int status;
    QString out;
    QString errors;
};

Run runCoil(const QStringList& arguments) {
    QProcess process;
    process.start(COIL, arguments);
    process.waitForFinished(60'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void oneKeyLeadsFromLaunchToPlaying() {
        Desktop desktop;
        QVERIFY(xdotool("key Return"));
        EVENTUALLY(desktop.play().phase() != Phase::Idle);
        QCOMPARE(desktop.world().setup().level.mode, "classic");
        QCOMPARE(desktop.world().controlOf(0), Control::Person);
    }

    void behindTheChaseCameraKeysTurnLeftAndRight() {
        Desktop desktop(MatchRequest{.level = emptyLevel(Surface::torus(30, 30), {{"foods", 0}})});
        const Heading first = desktop.world().snakeOf(0)->head.heading;
        QVERIFY(xdotool("key v key v"));
        EVENTUALLY(desktop.play().view()->isDoughnut());
        QVERIFY(xdotool("key v"));
        EVENTUALLY(desktop.play().view()->chases());
        for (const int turns : {-1, -2, -3}) {
            QVERIFY(xdotool("key Left"));
            EVENTUALLY(desktop.world().snakeOf(0)->head.heading == turned(first, turns));
        }
        Preferences& preferences = desktop.app.services().preferences;
        QVERIFY(preferences.chaseCamera);
        preferences.setProperty("chaseCamera", false);
        QVERIFY(!desktop.play().view()->chases());
    }

    void realKeysSteerASnakeToFoodAndTheScoreIsKept() {
        {
            Desktop desktop(onTorus({"*********", ".........", "....>....", "........."}));
            QVERIFY(xdotool("key Up"));
            EVENTUALLY(desktop.world().scoreOf(0) == 1);
            QVERIFY(xdotool("key Escape"));
            EVENTUALLY(desktop.play().phase() == Phase::Paused);
            QVERIFY(xdotool("key Down key Down key Return"));
            EVENTUALLY(desktop.play().phase() == Phase::Over);
            QVERIFY(desktop.play().isRecord());
        }
        Desktop later(onTorus({"*********", ".........", "....>....", "........."}));
        EVENTUALLY(later.play().scores()->record() == "1");
        QCOMPARE(later.play().scores()->holder(), "Player 1");
    }

    void keysGoByPositionUnderAnotherLayout() {
        QCOMPARE(QProcess::execute("setxkbmap", {"us", "-variant", "dvorak"}), 0);
        const auto restore = qScopeGuard([] { QProcess::execute("setxkbmap", {"us", "-variant", ""}); });
        Desktop desktop(onTorus({".....", "..>..", ".....", "....."}));
        QVERIFY(xdotool("key 25")); // where a US keyboard has W
        EVENTUALLY(headingOf(desktop) == Heading::North);
    }

    void twoPeopleShareOneKeyboard() {
        Desktop desktop(onTorus({".........", "..>......", ".........", "......>..", "........."}, 2));
        QVERIFY(xdotool("key Up key s"));
        EVENTUALLY(headingOf(desktop, 0) == Heading::North && headingOf(desktop, 1) == Heading::South);
    }

    void losingTheFocusPausesAndResumingCountsDown() {
        Desktop desktop(onTorus({".....", "..>..", ".....", "....."}));
        QVERIFY(xdotool("key Right"));
        EVENTUALLY(desktop.play().phase() == Phase::Running);
        {
            QQuickWindow other;
            other.show();
            other.requestActivate();
            EVENTUALLY(desktop.play().phase() == Phase::Paused);
        }
        EVENTUALLY(desktop.window->isActive());
        const Tick pausedAt = desktop.world().tick();
        QVERIFY(xdotool("key w"));
        QCOMPARE(desktop.world().tick(), pausedAt);
        desktop.play().perform(command::Pause);
        QCOMPARE(desktop.play().count(), 3);
        EVENTUALLY(desktop.world().tick() > pausedAt + 40);
        QCOMPARE(headingOf(desktop), Heading::East);
    }

    void aPadTakesOverABotAndHandsItBackWithoutAPause() {
        Desktop desktop(
            MatchRequest{.level = openLevel("cube"), .options = {.settings = {"speed=1"}}, .people = 0});
        VirtualPad pad;
        EVENTUALLY(desktop.world().controlOf(0) == Control::Person && desktop.world().snakeOf(0));
        QCOMPARE(desktop.play().view()->seats(), QList{0});

        const Pose start = desktop.world().snakeOf(0)->head;
        const Cell toTheLeft = desktop.world().board().step({start.cell, turned(start.heading, -1)}).cell;
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        EVENTUALLY(desktop.world().snakeOf(0)->head != start);
        QCOMPARE(desktop.world().snakeOf(0)->head.cell, toTheLeft);

        pad.detach();
        EVENTUALLY(desktop.world().controlOf(0) == Control::Bot);
        QCOMPARE(desktop.play().phase(), Phase::Running);
    }

    void losingAPadPausesClassicUntilItIsBack() {
        VirtualPad pad;
        Desktop desktop(onTorus({".....", "..>..", ".....", "....."}));
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_UP);
        EVENTUALLY(headingOf(desktop) == Heading::North);
        pad.detach();
        EVENTUALLY(desktop.play().phase() == Phase::Paused);
        QVERIFY(desktop.play().pauseReason().contains("pad"));

        pad.attach();
        EVENTUALLY(!desktop.app.padNames().isEmpty());
        QCOMPARE(desktop.play().pauseReason(), "");
        pad.press(SDL_CONTROLLER_BUTTON_A);
        EVENTUALLY(desktop.play().isLive());
        pad.tilt(-1, 0);
        EVENTUALLY(headingOf(desktop) == Heading::West);
    }

    void heldKeysEndTheSummoningAndSteerASerpent() {
        Desktop desktop(inOpenSnow());
        QVERIFY(desktop.play().match()->awaitsFirstKey());
        QVERIFY(xdotool("keydown Up keydown Left"));
        EVENTUALLY(heads(desktop, -135));
        QVERIFY(!desktop.play().match()->awaitsFirstKey());
        QVERIFY(xdotool("keyup Up"));
        EVENTUALLY(heads(desktop, 180));
        QVERIFY(xdotool("keyup Left key space"));
        EVENTUALLY(hasUsed(desktop, Figure::Charge));
        QVERIFY(!hasUsed(desktop, Figure::Parry) && xdotool("key x"));
        EVENTUALLY(hasUsed(desktop, Figure::Parry));
    }

    void theMouseAndAStickSteerASerpentAtAnyAngle() {
        VirtualPad pad;
        Desktop desktop(inOpenSnow());
        const QPoint head = desktop.pixelIn("mouseView");
        const QPoint upAt30Degrees(400, -231);
        QVERIFY(xdotool(desktop.moveTo(head) + " sleep 0.2 " + desktop.moveTo(head + upAt30Degrees) +
                        " sleep 0.2 click 1"));
        EVENTUALLY(heads(desktop, -30, 3));
        QVERIFY(!hasUsed(desktop, Figure::Charge) && xdotool("click 3"));
        EVENTUALLY(hasUsed(desktop, Figure::Parry));

        pad.tilt(-0.5, 0.866);
        EVENTUALLY(heads(desktop, 120));
        pad.press(SDL_CONTROLLER_BUTTON_A);
        EVENTUALLY(hasUsed(desktop, Figure::Charge));
    }

    void botsPlayTheCubesSeatsThatHaveNoController() {
        Desktop desktop(MatchRequest{.level = openLevel("cube"), .people = 8});
        QCOMPARE(desktop.play().match()->people(), (std::vector{0, 1, 2, 3}));
    }

    void arrowsLeadOutOfTheRailAgain() {
        Desktop desktop;
        QVERIFY(xdotool("key Up key Down key Return"));
        EVENTUALLY(desktop.play().phase() != Phase::Idle);
    }

    void aPadAloneChoosesAModeAndStartsIt() {
        VirtualPad pad;
        Desktop desktop;
        for (const Mode* card = modes().data(); card != findMode("blaze"); ++card)
            pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        for (const int button :
             {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
              SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A})
            pad.press(button);
        EVENTUALLY(desktop.play().phase() != Phase::Idle);
        QCOMPARE(desktop.world().setup().level.name, openLevel(builtInLevelNames("blaze").back()).name);
    }

    void aDragTurnsTheCubeAndThePictureShowsTheRightFaces() {
        enum { Front, Right, Back, Left, Top, Bottom };
        constexpr int kQuarterTurnPixels = 380;
        Desktop desktop(markedCube());
        const auto showsAfterDrag = [&](QPoint by, int face) {
            desktop.play().perform(command::Restart); // before the snakes have moved far
            return xdotool("key 1") &&
                   QTest::qWaitFor([&] { return faceSeen(desktop) == Front; }, kPatience) &&
                   dragAndSnap(desktop, by) &&
                   QTest::qWaitFor([&] { return faceSeen(desktop) == face; }, kPatience);
        };
        QVERIFY(showsAfterDrag({-kQuarterTurnPixels, 0}, Right));
        QVERIFY(showsAfterDrag({kQuarterTurnPixels, 0}, Left));
        QVERIFY(showsAfterDrag({0, kQuarterTurnPixels}, Top));
        QVERIFY(showsAfterDrag({0, -kQuarterTurnPixels}, Bottom));
        QVERIFY(xdotool("key 3"));
        EVENTUALLY(faceSeen(desktop) == Back);
    }

    void everyScreenAndLookDrawsWithoutAWarning() {
        Desktop desktop;
        desktop.app.preferences()->setProperty("reducedMotion", true);
        for (const Mode& mode : modes()) {
            desktop.play().start(
                {.level = openLevel(std::string(mode.name)), .options = {.bots = 1}, .people = 3});
            desktop.play().perform(command::ShowSearch);
            EVENTUALLY(desktop.play().view()->property("searchCaption") != "");
            desktop.play().perform(command::Pause);
            QImage before = arenaAtRest(desktop);
            for (const Command command : {command::SwitchView, command::SwitchLook, command::SwitchLook}) {
                desktop.play().perform(command);
                const QImage after = arenaAtRest(desktop);
                QVERIFY(!before.isNull() && !after.isNull());
                QVERIFY(std::exchange(before, after) != after);
            }
            desktop.play().finish();
            QTest::qWait(200);
            desktop.play().leave();
        }
        QVERIFY(xdotool("key ctrl+comma"));
        EVENTUALLY(desktop.window->property("inSettings").toBool());
        QVERIFY(xdotool("key Escape"));
        EVENTUALLY(!desktop.window->property("inSettings").toBool());
    }

    void aDamagedScoreFileIsReportedAndPlayGoesOn() {
        QDir().mkpath(QFileInfo(folders::scoresFile()).path());
        QFile file(folders::scoresFile());
        QVERIFY(file.open(QFile::WriteOnly) && file.write(QByteArray(4096, 'x')) > 0 && file.flush());
        Desktop desktop(onTorus({".....", "..>..", ".....", "....."}));
        EVENTUALLY(desktop.app.property("notice").toString().contains("scores.sqlite"));
        QVERIFY(xdotool(desktop.moveTo("Dismiss") + " sleep 0.9 click 1"));
        EVENTUALLY(desktop.app.property("notice").toString().isEmpty());
        QVERIFY(xdotool("key Up"));
        EVENTUALLY(headingOf(desktop) == Heading::North);
    }

    void theBenchmarkPrintsItsFiguresAndThenTakesTheScreenshot() {
        const QString shot = m_home->filePath("shot.png");
        const Run run = runCoil({"--play", "cube-64", "--watch", "--bots", "8", "--parade", "2000",
                                 "--benchmark", "0.3", "--screenshot", shot});
        QCOMPARE(run.status, 0);
        const QJsonObject figures = QJsonDocument::fromJson(run.out.toUtf8()).object();
        QCOMPARE(figures["mean_length"].toDouble(), 2000.0);
        for (const char* key : {"first_frame_ms", "fps", "frame_ms_p99"})
            QVERIFY2(figures[key].toDouble() > 0, key);
        QCOMPARE(QImage(shot).size(), QSize(1280, 720));
    }

    void onAScaledScreenTheWindowFits() {
        for (const char* factor : {"1.5", "2"}) {
            qputenv("QT_SCALE_FACTOR", factor);
            const Run run = runCoil({"--screenshot", m_home->filePath("shot.png")});
            qunsetenv("QT_SCALE_FACTOR");
            QCOMPARE(run.errors, "");
            const QSize size = QImage(m_home->filePath("shot.png")).size();
            const QSize screen = QGuiApplication::primaryScreen()->size();
            QVERIFY(size.width() > 1800 && size.width() < screen.width() &&
                    size.height() < screen.height() - 40);
        }
    }

    void withoutOpenGlItSaysWhatToInstall() {
        qputenv("QT_XCB_GL_INTEGRATION", "none");
        const Run run = runCoil({"--screenshot", m_home->filePath("shot.png")});
        qunsetenv("QT_XCB_GL_INTEGRATION");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.contains("libgl1-mesa-dri"), qPrintable(run.errors));
    }

    void badInputIsRefusedAndBadUsageIsToldApart() {
        const Run missing = runCoil({"--play", "nowhere.coil"});
        QCOMPARE(missing.status, 1);
        QVERIFY(missing.errors.contains("nowhere.coil"));
        QCOMPARE(
            runCoil({"--play", "classic", "--screenshot", m_home->filePath("no/such/folder.png")}).status, 1);
        QCOMPARE(runCoil({"--play", "classic", "--view", "sideways"}).status, 2);
        QCOMPARE(runCoil({"--watch"}).status, 2);
    }

private:
    std::optional<CleanSession> m_home;
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
