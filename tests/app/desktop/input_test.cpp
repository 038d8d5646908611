#include "app/desktop/replay/replays_model.h"
#include "tests/support/bot_replay.h"
#include "tests/support/drawn.h"
#include "tests/support/editor_window.h"
#include "tests/support/virtual_pad.h"

#include <QQmlExtensionPlugin>

#include <linux/input-event-codes.h>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using Panel = Application::Panel;
using Phase = PlayModel::Phase;

namespace {

/// A key by its place, for xdotool.
QString place(int kernelCode) {
    return QString::number(kernelCode + 8);
}

/// Holds a key until the X server has repeated it several times.
bool hold(const QString& keys) {
    return xdotool(QString("keydown %1 sleep 1.1 keyup %1 sleep 0.2").arg(keys));
}

/// Counts how often a value changes, by looking after each of the object's signals of that name.
class ChangeCount : public QObject {
public:
    template <class Sender>
    ChangeCount(Sender* sender, void (Sender::*signal)(), const char* property)
        : m_last(sender->property(property)) {
        connect(sender, signal, this, [this, sender, property] {
            count += std::exchange(m_last, sender->property(property)) != sender->property(property);
        });
    }

    int count = 0;

private:
    QVariant m_last;
};

/// Snakes that go round for ever.
MatchRequest endless(int people) {
    return {.level = drawnLevel({".........", "..>......", ".........", "......>..", "........."},
                                {{"start-length", 2}, {"foods", 0}}, "classic", Shape::Torus),
            .people = people};
}

/// A snake that hits the wall within a second of its start.
MatchRequest doomed() {
    return {.level = drawnLevel({".......", "..>....", "......."}, {{"start-length", 2}, {"foods", 0}})};
}

bool useLayout(const QString& layout) {
    return QProcess::execute("setxkbmap", {layout}) == 0;
}

} // namespace

/// Real keys, clicks and pads against held keys, tapping fingers and other keyboard layouts.
class InputTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void init() { m_home.emplace(); }
    void cleanup() { QVERIFY(useLayout("us")); }

    void aHeldKeyPausesOnceAndResumesOnce() {
        Desktop desktop(endless(1));
        const ChangeCount live(&desktop.play(), &PlayModel::changed, "live");
        QVERIFY(hold("Escape"));
        QCOMPARE(desktop.play().phase(), Phase::Paused);
        QCOMPARE(live.count, 1);
        QVERIFY(hold("Escape"));
        QCOMPARE(live.count, 2);

        const ChangeCount dots(desktop.app.preferences(), &Preferences::changed, "ledLook");
        QVERIFY(hold("c"));
        QCOMPARE(dots.count, 1);
    }

    void noSwitchInSettingsAnswersARepeat() {
        Desktop desktop({}, Panel::Settings);
        desktop.control("Chase camera")->parentItem()->parentItem()->forceActiveFocus();
        for (const char* key : {"space", "Return", "Right"}) {
            const ChangeCount chase(desktop.app.preferences(), &Preferences::changed, "chaseCamera");
            QVERIFY(hold(key));
            QCOMPARE(chase.count, 1);
        }
        const ChangeCount panel(&desktop.app, &Application::panelChanged, "panel");
        QVERIFY(xdotool("key ctrl+1") && hold("ctrl+comma"));
        QCOMPARE(panel.count, 2);
    }

    void inTheEditorOnlyKeysThatStepRepeat() {
        EditorWindow editing(emptyLevel(Surface::plane(12, 12)));
        QSignalSpy grid(editing.control("Grid"), SIGNAL(clicked()));
        QVERIFY(hold("g"));
        QCOMPARE(grid.count(), 1);
        const int size = editing.editor.tools()->property("brushSize").toInt();
        QVERIFY(hold("bracketright"));
        QVERIFY(editing.editor.tools()->property("brushSize").toInt() > size + 1);
    }

    void inReplaysAHeldKeyActsOnceAndTypesNothing() {
        recordBotReplay("one", "cube", 10);
        Desktop desktop({}, Panel::Replays);
        EVENTUALLY(desktop.control("Star"));
        QSignalSpy rows(desktop.app.replays()->library(), &QAbstractItemModel::dataChanged);
        QTest::qWait(200);
        rows.clear();
        QVERIFY(hold("s"));
        QCOMPARE(rows.count(), 1);

        QVERIFY(hold("Return"));
        QCOMPARE(desktop.app.replays()->scrubber()->transport()->direction(), 1);
        QVERIFY(hold("m"));
        QCOMPARE(desktop.window->activeFocusItem()->property("text"), "");
        QVERIFY(hold("m"));
        QVERIFY(desktop.window->activeFocusItem()->property("text").toString().startsWith("mm"));
        QVERIFY(hold("Escape"));
        QVERIFY(desktop.app.replays()->scrubber());
    }

    void theResultsOutlastAFingerThatTapsThroughTheDeath_data() {
        QTest::addColumn<QString>("tap");
        QTest::newRow("key") << "key space";
        QTest::newRow("mouse") << "click 1";
        QTest::newRow("pad") << "";
    }
    void theResultsOutlastAFingerThatTapsThroughTheDeath() {
        QFETCH(QString, tap);
        VirtualPad pad;
        Desktop desktop(doomed());
        const auto press = [&](int times) {
            if (!tap.isEmpty())
                return xdotool(QString(tap + " sleep 0.15 ").repeated(times).trimmed());
            for (int count = 0; count < times; ++count) {
                pad.press(count % 2 ? SDL_CONTROLLER_BUTTON_B : SDL_CONTROLLER_BUTTON_A);
                QTest::qWait(50);
            }
            return true;
        };
        // A first match shows where the button will be.
        desktop.play().finish();
        EVENTUALLY(desktop.control("Play again"));
        QVERIFY(xdotool(desktop.moveTo("Play again")));
        desktop.play().perform(command::Restart);
        QVERIFY(xdotool("key Right"));
        for (int round = 0; round < 100 && !desktop.control("Play again"); ++round)
            QVERIFY(press(2));
        QVERIFY(press(8));
        QCOMPARE(desktop.play().phase(), Phase::Over);

        QTest::qWait(1000);
        QVERIFY(press(1));
        EVENTUALLY(desktop.play().isLive());
    }

    void aPauseOutlastsAnotherPlayersTapping() {
        Desktop desktop(endless(2));
        QVERIFY(xdotool("key --delay 100 space space Escape space space space"));
        QCOMPARE(desktop.play().phase(), Phase::Paused);
        QVERIFY(xdotool("key Return"));
        EVENTUALLY(desktop.play().isLive());
    }

    void aDoublePressDoesNotAnswerTheQuestionThatItRaises() {
        EditorWindow editing(emptyLevel(Surface::plane(12, 12)));
        QFile old(m_home->filePath("old.coil"));
        QVERIFY(old.open(QFile::WriteOnly));
        QVERIFY(xdotool("key ctrl+shift+s"));
        EVENTUALLY(editing.control("Save"));
        editing.window->activeFocusItem()->setProperty("text", old.fileName());
        QVERIFY(xdotool("key --delay 60 Return Return sleep 0.6"));
        QVERIFY(editing.control("Replace"));
        QCOMPARE(QFileInfo(old.fileName()).size(), 0);
    }

    void severalPeopleRestartByHoldingAKeyFarFromTheirOwn() {
        Desktop desktop(endless(2));
        QVERIFY(xdotool("key Right"));
        EVENTUALLY(desktop.play().phase() == Phase::Running);
        const ChangeCount phase(&desktop.play(), &PlayModel::changed, "phase");
        QVERIFY(xdotool("key r v c b F9 sleep 1.2"));
        QCOMPARE(phase.count, 0);
        QVERIFY(!desktop.app.preferences()->ledLook);
        QVERIFY(xdotool("key F7 keydown F9"));
        EVENTUALLY(desktop.play().phase() == Phase::Countdown);
        QVERIFY(xdotool("keyup F9") && desktop.app.preferences()->ledLook);

        desktop.play().start(endless(1));
        QVERIFY(xdotool("key Right"));
        EVENTUALLY(desktop.play().phase() == Phase::Running);
        QVERIFY(xdotool("key r"));
        EVENTUALLY(desktop.play().phase() == Phase::Countdown);
    }

    void withSeveralPeopleNoSeatsKeyTouchesASharedOne() {
        // The middles of a keyboard's keys, in key widths.
        std::map<int, QPointF> middles{{KEY_ESC, {0.5, -1}}};
        const auto addRow = [&middles](int first, int last, QPointF start) {
            for (int code = first; code <= last; ++code)
                middles[code] = start + QPointF(code - first, 0);
        };
        addRow(KEY_F1, KEY_F10, {2, -1});
        addRow(KEY_1, KEY_EQUAL, {1.5, 0});
        addRow(KEY_Q, KEY_RIGHTBRACE, {2, 1});
        addRow(KEY_A, KEY_APOSTROPHE, {2.25, 2});
        addRow(KEY_Z, KEY_SLASH, {2.75, 3});
        SettingsFile file(m_home->filePath("keys.ini"));
        KeyBindings keys(file);
        const auto touchingPairs = [&] {
            int pairs = 0;
            for (const auto& [one, here] : middles)
                for (const auto& [other, there] : middles)
                    if (const auto *own = keys.find(one + 8), *shared = keys.find(other + 8); own && shared)
                        pairs += !own->isShared() && shared->isShared() && QLineF(here, there).length() < 1.5;
            return pairs;
        };
        QVERIFY(touchingPairs() > 0);
        keys.setSeveralPlay(true);
        QCOMPARE(touchingPairs(), 0);
    }

    void keysThatAnEarlierVersionStoredStillWork() {
        QFile stored(m_home->filePath("keys.ini"));
        QVERIFY(stored.open(QFile::WriteOnly));
        stored.write("[General]\nformat=1\n[keys]\nRestart=28, T\nUp1=72, F6\n");
        stored.close();
        SettingsFile file(stored.fileName());
        KeyBindings keys(file);
        keys.setSeveralPlay(true);
        QVERIFY(keys.isKeyFor(command::Restart, KEY_T + 8));
        QVERIFY(keys.isKeyFor(command::Up, KEY_F6 + 8));
        QCOMPARE(keys.sharedLabel(command::Restart), "T");
    }

    void shortcutsWorkInOtherLayouts_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<int>("undoKey");
        QTest::addColumn<QString>("upLabel");
        QTest::addColumn<QString>("typed");
        QTest::newRow("Russian") << "ru" << KEY_Z << "Ц" << "ы";
        QTest::newRow("AZERTY") << "fr" << KEY_W << "Z" << "s";
        QTest::newRow("Greek") << "gr" << KEY_Z << "Σ" << "σ";
    }
    void shortcutsWorkInOtherLayouts() {
        QFETCH(QString, layout);
        QFETCH(int, undoKey);
        QFETCH(QString, upLabel);
        QFETCH(QString, typed);
        const auto press = [](const QString& modifiers, int code) {
            return xdotool("key " + modifiers + place(code));
        };
        const QString ctrl = place(KEY_LEFTCTRL) + '+';
        recordBotReplay("one", "cube", 10);
        QVERIFY(useLayout(layout));
        EditorWindow editing(emptyLevel(Surface::plane(12, 12)));
        QCOMPARE(editing.app.keys()->label(1, command::Up), upLabel);

        editing.click({3, 3});
        QVERIFY(editing.document.isModified() && press(ctrl, undoKey));
        EVENTUALLY(!editing.document.isModified());
        QVERIFY(press("", KEY_3));
        EVENTUALLY(editing.editor.palette()->property("chosen") == 2);
        QVERIFY(press("", KEY_E));
        EVENTUALLY(editing.control("Eraser")->property("lit").toBool());

        QVERIFY(press(ctrl, KEY_3));
        EVENTUALLY(editing.control("Star"));
        QVERIFY(press("", KEY_S));
        EVENTUALLY(editing.control("Remove the star"));
        QVERIFY(press(ctrl, KEY_F) && press("", KEY_S));
        EVENTUALLY(editing.window->activeFocusItem()->property("text") == typed);
        QVERIFY(xdotool("key Escape Return"));
        EVENTUALLY(editing.app.replays()->scrubber());
        const Transport& transport = *editing.app.replays()->scrubber()->transport();
        QVERIFY(press("", KEY_K));
        EVENTUALLY(transport.direction() == 0);
        QVERIFY(press("", KEY_L) && press("", KEY_L));
        EVENTUALLY(transport.direction() == 1 && transport.speed() == 2);
    }

    void labelsFollowAChangeOfLayout() {
        Desktop desktop({}, Panel::Settings);
        QVERIFY(xdotool(desktop.moveTo("Keys") + " click 1"));
        EVENTUALLY(desktop.control("W") && !desktop.control("Z"));
        QVERIFY(useLayout("fr") && xdotool("sleep 0.3 key Shift_L"));
        EVENTUALLY(desktop.control("Z") && !desktop.control("W"));
    }

    void aLatinLayoutKeepsItsOwnLetters() {
        QVERIFY(useLayout("us(dvorak)"));
        EditorWindow editing(emptyLevel(Surface::plane(12, 12)));
        // Dvorak has a full stop where a US keyboard has E, and its own E in the place of D.
        QVERIFY(xdotool("key " + place(KEY_E) + " sleep 0.3"));
        QVERIFY(!editing.control("Eraser")->property("lit").toBool());
        QVERIFY(xdotool("key " + place(KEY_D)));
        EVENTUALLY(editing.control("Eraser")->property("lit").toBool());
    }

private:
    std::optional<CleanSession> m_home;
};

QTEST_MAIN(InputTest)
#include "input_test.moc"
