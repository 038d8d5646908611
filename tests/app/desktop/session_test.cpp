#include "app/desktop/replay/replays_model.h"
#include "app/desktop/window/portal.h"
#include "tests/support/bot_replay.h"
#include "tests/support/drawn.h"
#include "tests/support/editor_window.h"

#include <QDBusArgument>
#include <QDBusMetaType>
#include <QDBusVirtualObject>
#include <QQmlExtensionPlugin>
#include <QScreen>

#include <xcb/screensaver.h>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using Panel = Application::Panel;

namespace {

constexpr const char* kScreenSaver = "org.freedesktop.ScreenSaver";
constexpr const char* kSettings = "org.freedesktop.portal.Settings";
constexpr const char* kAppearance = "org.freedesktop.appearance";

/// Stands in for a desktop's screen saver or its portal, on the test's own bus.
class MockService : public QDBusVirtualObject {
public:
    explicit MockService(const QString& name)
        : m_bus(QDBusConnection::connectToBus(QDBusConnection::SessionBus, name)) {
        if (!m_bus.registerVirtualObject("/org", this, QDBusConnection::SubPath) ||
            !m_bus.registerService(name))
            qFatal("The mock service could not start");
    }
    ~MockService() override {
        m_bus.unregisterService(m_bus.name());
        m_bus.unregisterObject("/org", QDBusConnection::UnregisterTree);
    }

    void answerLateCalls() {
        isSlow = false;
        for (const QDBusMessage& call : std::exchange(m_unanswered, {}))
            answer(call);
    }
    /// Ends the open file dialog.
    void respond(uint response, const QString& path = {}) {
        const QString request = std::exchange(granted, {}).constFirst();
        m_bus.send(QDBusMessage::createSignal(request, portal::kRequest, "Response")
                   << response << QVariantMap{{"uris", QStringList{QUrl::fromLocalFile(path).toEncoded()}}});
    }

    void changeSetting(const QString& group, const QString& key, const QVariant& value) {
        settings[group][key] = value;
        m_bus.send(QDBusMessage::createSignal(portal::kPath, kSettings, "SettingChanged")
                   << group << key << QVariant::fromValue(QDBusVariant(value)));
    }

    QMap<QString, QVariantMap> settings;
    bool isSlow = false;
    QStringList granted; ///< Cookies and requests that have not been given back.
    QDBusMessage lastCall;

private:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& /*bus*/) override {
        QMetaObject::invokeMethod(
            this, [this, call] { isSlow ? m_unanswered.append(call) : answer(call); }, Qt::QueuedConnection);
        return true;
    }
    void answer(const QDBusMessage& call) {
        QDBusMessage reply = call.createReply();
        if (call.interface() == kSettings && call.member() == "ReadAll" && call.signature() == "as") {
            QMap<QString, QVariantMap> asked;
            for (const QString& group : call.arguments().constFirst().toStringList())
                asked[group] = settings.value(group);
            qDBusRegisterMetaType<decltype(asked)>();
            m_bus.send(reply << QVariant::fromValue(asked));
            return;
        }
        lastCall = call;
        if (call.member() == "UnInhibit" && call.signature() == "u") {
            granted.removeOne(call.arguments().constFirst().toString());
        } else if (call.member() == "Close" && call.interface() == portal::kRequest) {
            granted.removeOne(call.path());
        } else if (call.interface() == kScreenSaver && call.signature() == "ss") {
            granted.append(QString::number(++m_count));
            reply << m_count;
        } else if (call.signature() == "sua{sv}" || call.signature() == "ssa{sv}") {
            granted.append(QString("/org/request%1").arg(++m_count));
            reply << QVariant::fromValue(QDBusObjectPath(granted.constLast()));
        }
        m_bus.send(reply);
    }

    QDBusConnection m_bus;
    QList<QDBusMessage> m_unanswered;
    uint m_count = 0;
};

xcb_connection_t* xServer() {
    return qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
}

bool isScreenBlank() {
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(xServer())).data->root;
    const QScopedPointer<xcb_screensaver_query_info_reply_t, QScopedPointerPodDeleter> info(
        xcb_screensaver_query_info_reply(xServer(), xcb_screensaver_query_info(xServer(), root), nullptr));
    return info->state == XCB_SCREENSAVER_STATE_ON;
}

void blankAfter(std::int16_t seconds) {
    xcb_set_screen_saver(xServer(), seconds, 0, XCB_BLANKING_PREFERRED, XCB_EXPOSURES_ALLOWED);
    xcb_force_screen_saver(xServer(), XCB_SCREEN_SAVER_RESET);
    xcb_flush(xServer());
}

MatchRequest botsOnACube() {
    return {.level = openLevel("cube"), .people = 0, .view = View::Flat};
}

/// Longer than the window waits before it trusts its size.
void settle() {
    QTest::qWait(900);
}

} // namespace

/// The window among its desktop's services: a real X server and window manager, and mocks on a private bus.
class SessionTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void initTestCase() {
        QVERIFY2(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS").endsWith("/test-bus") &&
                     QDBusConnection::sessionBus().isConnected(),
                 "This test runs only through with_display.sh, with COIL_TEST_BUS set");
    }
    void init() { m_home.emplace(); }

    void reducedMotionFollowsTheDesktopUntilTheUserChooses() {
        MockService mock(portal::kService);
        mock.settings[kAppearance]["reduced-motion"] = 1U;
        mock.isSlow = true;
        Desktop desktop({}, Panel::Settings);
        Preferences& preferences = *desktop.app.preferences();
        QVERIFY(!preferences.reducedMotion);
        mock.answerLateCalls();
        EVENTUALLY(preferences.reducedMotion);
        mock.changeSetting(kAppearance, "reduced-motion", 0U);
        EVENTUALLY(!preferences.reducedMotion);
        for (const bool reduces : {true, false}) {
            mock.changeSetting("org.gnome.desktop.interface", "enable-animations", !reduces);
            EVENTUALLY(preferences.reducedMotion == reduces);
        }
        for (const bool reduces : {true, false}) {
            mock.changeSetting("org.kde.kdeglobals.KDE", "AnimationDurationFactor", reduces ? "0" : "0.5");
            EVENTUALLY(preferences.reducedMotion == reduces);
        }
        QVERIFY(!preferences.file().contains("reducedMotion"));

        preferences.chooseReducedMotion(Preferences::Choice::Off);
        mock.changeSetting(kAppearance, "reduced-motion", 1U);
        mock.changeSetting(kAppearance, "contrast", 1U);
        EVENTUALLY(preferences.highContrast);
        QVERIFY(!preferences.reducedMotion);
        preferences.chooseReducedMotion(Preferences::Choice::AsDesktop);
        QVERIFY(preferences.reducedMotion);
    }

    void aStoredChoiceOfMotionOutranksTheDesktop() {
        SettingsFile(folders::settingsFile()).setValue("reducedMotion", false);
        MockService mock(portal::kService);
        mock.settings[kAppearance] = {{"reduced-motion", 1U}, {"contrast", 1U}};
        Desktop desktop({}, Panel::Settings);
        EVENTUALLY(desktop.app.preferences()->highContrast);
        QVERIFY(!desktop.app.preferences()->reducedMotion);
    }

    void theScreenSaverIsInhibitedWhileAMatchOrAReplayRuns_data() {
        QTest::addColumn<QString>("service");
        QTest::newRow("screen saver") << kScreenSaver;
        QTest::newRow("portal") << portal::kService;
    }
    void theScreenSaverIsInhibitedWhileAMatchOrAReplayRuns() {
        QFETCH(QString, service);
        const MockService mock(service);
        Desktop desktop({}, Panel::Replays);
        QTest::qWait(200);
        QCOMPARE(mock.granted.size(), 0);
        desktop.play().start(botsOnACube());
        EVENTUALLY(mock.granted.size() == 1);
        desktop.play().perform(command::Pause);
        EVENTUALLY(mock.granted.isEmpty());
        desktop.play().perform(command::Pause);
        EVENTUALLY(mock.granted.size() == 1);
        desktop.play().leave();
        EVENTUALLY(mock.granted.isEmpty());

        desktop.app.openReplay(recordBotReplay("bots", "cube", 60));
        EVENTUALLY(mock.granted.size() == 1);
        desktop.app.setPanel(Panel::Settings);
        EVENTUALLY(mock.granted.isEmpty());
    }

    void aSlowServiceHoldsNothingUpAndGetsItsCookieBack() {
        MockService mock(kScreenSaver);
        mock.isSlow = true;
        Desktop desktop(botsOnACube());
        EVENTUALLY(desktop.world().tick() > 10);
        desktop.play().leave();
        QTest::qWait(200);
        mock.answerLateCalls();
        QCOMPARE(mock.granted.size(), 1);
        EVENTUALLY(mock.granted.isEmpty());
    }

    void aPlainXServerDoesNotBlankDuringAMatch() {
        Desktop desktop(botsOnACube());
        blankAfter(1);
        const auto restore = qScopeGuard([] { blankAfter(0); });
        QTest::qWait(2500);
        QVERIFY(!isScreenBlank());
        desktop.play().perform(command::Pause);
        EVENTUALLY(isScreenBlank());
    }

    void theDesktopsDialogIsGivenANameAndItsAnswerIsSaved() {
        MockService mock(portal::kService);
        Level level = emptyLevel(Surface::plane(12, 12));
        level.name = "Hall";
        EditorWindow editing(level);
        editing.key(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY(mock.granted.size() == 1);
        QCOMPARE(mock.lastCall.member(), "SaveFile");
        QCOMPARE(mock.lastCall.arguments().at(0), "x11:" + QString::number(editing.window->winId(), 16));
        const auto options = qdbus_cast<QVariantMap>(mock.lastCall.arguments().at(2));
        QCOMPARE(options["current_name"], "hall.coil");
        QVERIFY(options["current_folder"].toByteArray().endsWith('\0'));
        QCOMPARE(options["filters"].value<QDBusArgument>().currentSignature(), "a(sa(us))");
        QVERIFY(!editing.control("Parent folder"));

        const QString path = m_home->filePath("a #1 100%.coil");
        mock.respond(0, path);
        EVENTUALLY(QFileInfo::exists(path));

        // The desktop has asked about the name that it gives, but not about that name with a suffix added.
        for (const bool hasSuffix : {true, false}) {
            EVENTUALLY(!editing.control("Cancel"));
            editing.key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
            EVENTUALLY(mock.granted.size() == 1);
            mock.respond(0, hasSuffix ? path : path.chopped(5));
        }
        EVENTUALLY(editing.control("Replace"));
    }

    void cancellingEitherDialogEndsBoth() {
        MockService mock(portal::kService);
        Desktop desktop({}, Panel::Replays);
        QVERIFY(xdotool("key ctrl+o"));
        EVENTUALLY(mock.granted.size() == 1);
        QCOMPARE(mock.lastCall.member(), "OpenFile");
        mock.respond(1);
        EVENTUALLY(!desktop.control("Cancel"));

        QVERIFY(xdotool("key ctrl+o"));
        EVENTUALLY(mock.granted.size() == 1);
        QVERIFY(xdotool("key Escape"));
        EVENTUALLY(mock.granted.isEmpty() && !desktop.control("Cancel"));
    }

    void withoutAPortalTheBuiltInDialogProposesAName() {
        EditorWindow editing(emptyLevel(Surface::plane(12, 12)));
        editing.key(Qt::Key_S, Qt::ControlModifier);
        EVENTUALLY(editing.control("Parent folder"));
        QCOMPARE(editing.window->activeFocusItem()->property("selectedText"), editing.files.baseName());
    }

    void placeSizeAndStateOutlastARunAndFullScreen() {
        QRect normal;
        QRect maximised;
        const auto switchFullScreen = [](Desktop& desktop) {
            QVERIFY(xdotool("key F11"));
            EVENTUALLY(desktop.window->geometry() == desktop.window->screen()->geometry());
            settle();
            QVERIFY(xdotool("key F11"));
            settle();
        };
        {
            Desktop desktop({}, Panel::Settings);
            settle();
            QVERIFY(
                xdotool(QString("windowsize %1 1000 640 windowmove %1 120 90").arg(desktop.window->winId())));
            settle();
            normal = desktop.window->geometry();
            QCOMPARE(normal.size(), QSize(1000, 640));
            switchFullScreen(desktop);
            QCOMPARE(desktop.window->geometry(), normal);
        }
        {
            Desktop desktop({}, Panel::Settings);
            settle();
            QCOMPARE(desktop.window->geometry(), normal);
            desktop.window->showMaximized();
            settle();
            maximised = desktop.window->geometry();
            QVERIFY(maximised.width() > 1800);
            switchFullScreen(desktop);
            QCOMPARE(desktop.window->geometry(), maximised);
            QVERIFY(xdotool("key F11"));
            settle();
        }
        Desktop desktop({}, Panel::Settings);
        EVENTUALLY(desktop.window->geometry() == desktop.window->screen()->geometry());
        QVERIFY(xdotool("key F11"));
        EVENTUALLY(desktop.window->geometry() == maximised);
        desktop.window->showNormal();
        EVENTUALLY(desktop.window->size() == normal.size());
    }

    void aWindowFromALargerScreenFitsThisOne() {
        {
            SettingsFile file(folders::settingsFile());
            file.setValue("window/size", QSize(3000, 2000));
            file.setValue("window/position", QPoint(4000, -50));
        }
        Desktop desktop({}, Panel::Settings);
        settle();
        QVERIFY(desktop.window->screen()->geometry().contains(desktop.window->frameGeometry()));
    }

private:
    std::optional<CleanSession> m_home;
};

QTEST_MAIN(SessionTest)
#include "session_test.moc"
