#include "app/desktop/replay/replays_model.h"
#include "tests/support/bot_replay.h"
#include "tests/support/desktop.h"

#include <QQmlExtensionPlugin>
#include <QQmlIncubator>
#include <QRandomGenerator>
#include <QSignalSpy>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using Panel = Application::Panel;

namespace {

const QStringList kScreens{"home",    "match",    "pause", "results", "editor",
                           "library", "scrubber", "led",   "settings"};

void show(Desktop& desktop, const QString& screen, const QString& replay) {
    Application& app = desktop.app;
    app.play()->leave();
    app.replays()->close();
    app.setPanel(screen == "editor"     ? Panel::Editor
                 : screen == "library"  ? Panel::Replays
                 : screen == "led"      ? Panel::Led
                 : screen == "settings" ? Panel::Settings
                                        : Panel::Play);
    if (screen == "scrubber")
        app.openReplay(replay);
    if (screen == "match" || screen == "pause" || screen == "results")
        app.play()->start({.level = openLevel("cube"), .options = {.bots = 4}, .people = 4});
    if (screen == "pause")
        app.play()->perform(command::Pause);
    if (screen == "results")
        app.play()->finish();
}

/// Someone who presses anything. They cannot quit, connect LEDs, or choose a file.
class RandomUser {
public:
    RandomUser(Desktop& desktop, quint32 seed) : m_desktop(desktop), m_random(seed) {}

    void act() {
        QQuickWindow* window = m_desktop.window;
        for (const char* name : {"Connect", "Calibrate"})
            if (QQuickItem* button = m_desktop.control(name))
                button->setEnabled(false);
        if (m_desktop.control("Parent folder")) {
            QTest::keyClick(window, Qt::Key_Down);
            return QTest::mouseClick(window, Qt::LeftButton, {}, m_desktop.pixelIn("Cancel"));
        }
        const QPoint place = anywhere();
        switch (m_random.bounded(10)) {
        case 0: return QTest::mouseMove(window, place);
        case 1: return QTest::mouseClick(window, oneOf({Qt::LeftButton, Qt::RightButton}), {}, place);
        case 2:
            QTest::mousePress(window, Qt::LeftButton, {}, place);
            QTest::mouseMove(window, anywhere());
            return QTest::mouseRelease(window, Qt::LeftButton, {}, anywhere());
        case 3: {
            QWheelEvent wheel(place, window->mapToGlobal(place), {}, {0, oneOf({-600, -120, 120})}, {}, {},
                              Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(window, &wheel);
            return;
        }
        case 4:
            return QTest::keyClick(window, oneOf({'a', 'c', 'f', 'g', 'n', 'o', 'r', 'v', 'x', 'z', ','}),
                                   Qt::ControlModifier);
        case 5: return QTest::keyClick(window, static_cast<char>(m_random.bounded(int{' '}, int{'z'} + 1)));
        case 6:
            if (m_desktop.play().phase() != PlayModel::Phase::Idle)
                return m_desktop.play().perform(
                    static_cast<Command>(m_random.bounded(int{command::Pause}, command::SearchDetails + 1)));
            return QTest::mouseClick(window, Qt::LeftButton, {}, place);
        default:
            return QTest::keyClick(window, oneOf({Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right,
                                                  Qt::Key_Tab, Qt::Key_Return, Qt::Key_Space, Qt::Key_Escape,
                                                  Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_End,
                                                  Qt::Key_PageDown, Qt::Key_F2, Qt::Key_F5, Qt::Key_F10}));
        }
    }

private:
    template <class Choice>
    Choice oneOf(std::initializer_list<Choice> choices) {
        return choices.begin()[m_random.bounded(static_cast<int>(choices.size()))];
    }
    QPoint anywhere() {
        return {m_random.bounded(1, m_desktop.window->width()),
                m_random.bounded(1, m_desktop.window->height())};
    }

    Desktop& m_desktop;
    QRandomGenerator m_random;
};

} // namespace

/// What must hold on every screen. Any warning fails a test.
class AllPanelsTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void eachModeHasItsCoverAndThenItsPreview() {
        Desktop desktop;
        HomeModel& home = *desktop.app.home();
        for (int card = 0; const Mode& mode : modes()) {
            home.select(card++);
            EVENTUALLY(home.hasPicture());
            desktop.window->grabWindow(); // A missing cover would warn.
            QCOMPARE(home.title(), translated(mode.title));
        }
    }

    void withoutAGraphicsCardThePreviewTakesEverySecondFrame() {
        Desktop desktop;
        EVENTUALLY(desktop.app.home()->hasPicture());
        QElapsedTimer timer;
        timer.start();
        const QSignalSpy frames(desktop.window, &QQuickWindow::frameSwapped);
        EVENTUALLY(frames.size() >= 30);
        QVERIFY(1000 * frames.size() / timer.elapsed() < 40);
    }

    void aSeatThatIsRemovedByKeyTakesNoMoreKeys() {
        Desktop desktop;
        LobbyModel& lobby = *desktop.app.lobby();
        lobby.precede({.level = openLevel("classic"), .options = {.bots = 1}, .people = 2});
        EVENTUALLY(desktop.control("Remove"));
        desktop.control("Remove")->forceActiveFocus();
        QTest::keyClick(desktop.window, Qt::Key_Space);
        QVERIFY(!desktop.control("Remove"));
        QVERIFY(desktop.window->activeFocusItem()->isVisible());

        lobby.setTeam(0, 1); // as from a menu that was open meanwhile
        lobby.remove(0);
        QVERIFY(desktop.play().game().lobby().entrants().empty());
    }

    void rowsCanGoWhileTheLibraryScrolls() {
        recordManyReplays();
        Desktop desktop({}, Panel::Replays);
        EVENTUALLY(desktop.control("Star"));
        const QQmlIncubationController& background = *qmlEngine(desktop.window)->incubationController();
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home, Qt::Key_PageDown}) {
            QTest::keyClick(desktop.window, key);
            // If the list makes a row in the background, that is the time to empty it.
            for (const QDeadlineTimer limit(400);
                 !limit.hasExpired() && background.incubatingObjectCount() == 0;)
                QCoreApplication::processEvents();
            desktop.app.replays()->library()->setProperty("search", "nothing");
            desktop.app.setPanel(Panel::Settings);
            QTest::qWait(50);
            desktop.app.replays()->library()->setProperty("search", "");
            desktop.app.setPanel(Panel::Replays);
            QTest::qWait(200);
        }
    }

    void aFormsLinesCanChangeSeveralTimesInOneFrame() {
        Desktop desktop({}, Panel::Editor);
        for (const char* control : {"Rules", "Search the rules"})
            QTest::mouseClick(desktop.window, Qt::LeftButton, {}, desktop.pixelIn(control));
        for (const char letter : std::string_view("goal")) {
            QTest::keyClick(desktop.window, letter);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        desktop.window->grabWindow();
        QVERIFY(desktop.control("Goal"));
    }

    void roomForTheBriefingMakesNoBindingLoop() {
        // Four people have a view each until the arena's size is known, and then share one.
        Desktop desktop(MatchRequest{.level = openLevel("classic"), .people = 4});
        QVERIFY(desktop.play().isBriefing());
        QCOMPARE(desktop.play().view()->seats().size(), 1);
    }

    /// COIL_TEST_SEED gives other input.
    void randomInputPrintsNothing() {
        recordManyReplays();
        Desktop desktop;
        desktop.window->resize(960, 600);
        RandomUser user(desktop, qEnvironmentVariableIntValue("COIL_TEST_SEED"));
        for (int visit = 0; visit < 4; ++visit) {
            for (const QString& screen : kScreens) {
                show(desktop, screen, recordBotReplay("bots", "cube", 5, {.bots = 8}));
                for (int action = 0; action < 40; ++action) {
                    QCoreApplication::processEvents();
                    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                    user.act();
                    QVERIFY(!desktop.app.isStreaming());
                }
            }
        }
    }

private:
    static void recordManyReplays() {
        const QString first = recordBotReplay("0", "meadow", 2);
        for (int copy = 1; copy < 60; ++copy)
            QFile::copy(first, QString("%1/%2.coilreplay").arg(folders::replays()).arg(copy));
    }

    std::optional<CleanSession> m_home;
};

QTEST_MAIN(AllPanelsTest)
#include "all_panels_test.moc"
