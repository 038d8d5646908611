#include "app/desktop/editor/editor_model.h"
#include "app/desktop/replay/replays_model.h"
#include "tests/support/bot_replay.h"
#include "tests/support/desktop.h"
#include "tests/support/screen_faults.h"

#include <QQmlComponent>
#include <QQmlExtensionPlugin>

#include <set>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using namespace std::chrono_literals;
using Panel = Application::Panel;

namespace {

/// Goes through every screen of one window, and has each inspected.
class Tour : public Desktop {
public:
    using Inspection = std::function<QStringList(Tour&)>;

    Tour(QSize size, Inspection inspection)
        : Desktop({}, Panel::Settings), m_inspection(std::move(inspection)) {
        window->resize(size);
        await("the window's size", [&] { return window->contentItem()->size() == size; });
    }

    QStringList run() {
        visitSettingsAndLeds();
        visitHome();
        visitMatches();
        visitParty();
        visitReplays();
        visitEditor();
        return m_faults;
    }

    QList<QQuickItem*> items() const { return visibleItems(window->contentItem()); }
    QList<QQuickItem*> all(const QByteArray& type) const {
        QList<QQuickItem*> found = items();
        found.removeIf([&type](const QQuickItem* item) { return !isA(item, type); });
        return found;
    }
    /// Waits for it.
    QQuickItem* the(const QByteArray& type) const {
        await(type, [&] { return !all(type).isEmpty(); });
        return all(type).first();
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(window, key, modifiers); }
    /// With nobody steering.
    void playToEnd() {
        play().game().match()->input(0).turn(0);
        while (play().match()->phase() != Feed::Phase::Over)
            play().game().advance(100ms);
        play().finish();
    }

private:
    static void await(const QByteArray& what, const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, kPatience))
            qFatal("Waited in vain for %s", what.constData());
    }

    /// Lays everything out without drawing it, which would take many times as long.
    void settle() const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (int pass = 0; pass < 3; ++pass) {
            const QList<QQuickItem*> shown = items();
            for (const auto& item : QList<QPointer<QQuickItem>>(shown.begin(), shown.end()))
                if (item)
                    item->ensurePolished();
        }
    }

    void inspect(const QString& screen) {
        if (const QString folder = qEnvironmentVariable("COIL_TEST_PICTURES"); !folder.isEmpty()) {
            QTest::qWait(300);
            window->grabWindow().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), screen));
        }
        settle();
        for (const QString& fault : m_inspection(*this))
            m_faults.append(screen + ": " + fault);
    }

    /// Presses each tab as a screen reader would, and ends on the first.
    void inspectTabs(const QString& screen) {
        settle();
        QList<QPointer<QQuickItem>> tabs;
        for (QQuickItem* item : items())
            if (item->property("role") == QAccessible::PageTab && !isA(item, "RailButton"))
                tabs.append(item);
        for (qsizetype index = tabs.size(); index-- > 0;) {
            QAccessible::queryAccessibleInterface(tabs[index])->actionInterface()->doAction("Press");
            if (!tabs[index]->property("marked").toBool())
                m_faults.append(screen + ": does not open: " + describe(tabs[index]));
            inspect(screen + QString::number(index));
        }
        if (tabs.isEmpty())
            inspect(screen);
    }

    void inspectAndEscape(const QString& screen, const QByteArray& type) {
        the(type);
        inspect(screen);
        press(Qt::Key_Escape);
    }

    /// F1 must list the `own` key of the panel, and none of another's.
    void inspectKeys(const QString& screen, const QString& own) {
        const QQuickItem* focused = window->activeFocusItem();
        const bool wasLive = play().isLive();
        press(Qt::Key_F1);
        QStringList keys;
        for (const QQuickItem* item : visibleItems(the("KeySheet")))
            if (isA(item, "KeyCap"))
                keys.append(item->property("keys").toString());
        if (!keys.contains(own) || (keys.contains("F10") && own != "F10") || play().isLive())
            m_faults.append(screen + ": F1 shows " + keys.join(' '));
        inspectAndEscape(screen + "-keys", "KeySheet");
        if (!wasLive && window->activeFocusItem() != focused)
            m_faults.append(screen + ": F1 loses the focus");
    }

    void visitSettingsAndLeds() {
        inspectTabs("settings");
        inspectKeys("settings", "Esc");
        app.setPanel(Panel::Led);
        inspectTabs("led");
        inspectKeys("led", "Ctrl+L");
    }

    void visitHome() {
        app.setPanel(Panel::Play);
        inspectTabs("home");
        inspectKeys("home", "Enter");
        for (const char* sheet : {"showsDaily", "showsScores"}) {
            the("HomePage")->setProperty(sheet, true);
            inspectAndEscape(QString("home-") + sheet, "Sheet");
        }
        press(Qt::Key_L, Qt::ControlModifier);
        the("LevelCard");
        inspect("gallery");
        inspectKeys("gallery", "Ctrl+F");
        app.gallery()->setProperty("shelf", 11);
        inspectAndEscape("gallery-campaign", "LevelCard");
        app.tell("The scores could not be saved, since there is no space left on the device.");
        inspectAndEscape("notice", "Notice");
        app.home()->playWithStory();
        inspectAndEscape("story", "StoryPage");
    }

    void visitMatches() {
        for (const auto& [level, people] :
             {std::pair("haunt", 1), {"winterhold", 1}, {"cube", 4}, {"classic", 8}, {"winterhold", 8}}) {
            const QString screen = level + QString::number(people);
            play().lessons()->forget();
            play().start({.level = openLevel(level), .options = {.seed = 2}, .people = people});
            Q_EMIT app.services().clock.beat(0);
            inspect(screen + "-briefing");
            for (const int seat : play().match()->people())
                play().game().match()->input(seat).handOver();
            for (auto played = 0ms; played < 4s; played += 100ms)
                play().game().advance(100ms);
            Q_EMIT app.services().clock.beat(0);
            inspect(screen + "-match");
            inspectKeys(screen, "F2");
            inspect(screen + "-pause");
            play().finish();
            the("MatchPage")->setProperty("showsResults", true);
            inspect(screen + "-results");
            play().leave();
        }
    }

    void visitParty() {
        LobbyModel& lobby = *app.lobby();
        lobby.openParty();
        the("LobbyPage");
        for (int scanCode = 0; lobby.freeKeys().size() > 2; ++scanCode)
            lobby.pressKey(scanCode);
        for (int bot = 0; bot < 4; ++bot)
            lobby.addBot();
        inspect("lobby");
        inspectKeys("lobby", "Enter");
        lobby.startCup();
        the("MatchPage");
        play().perform(command::Pause);
        inspect("cup-pause");
        play().perform(command::Pause);
        playToEnd();
        the("MatchPage")->setProperty("showsResults", true);
        inspectAndEscape("cup", "CupResults");
    }

    void visitReplays() {
        const QString crowd = recordBotReplay("crowd", "cube", 20, {.bots = 8});
        const QString solo = recordBotReplay("solo", "meadow", 20, {.bots = 1});
        recordBotReplay("other", "meadow", 25, {.bots = 1}, 1'700'000'100);
        app.setPanel(Panel::Replays);
        await("the replays", [&] { return all("LibraryRow").size() >= 3; });
        inspect("library");
        inspectKeys("library", "F5");
        the("LibraryPage")->setProperty("cleansUp", true);
        inspectAndEscape("clean-up", "Sheet");

        app.openReplay(crowd);
        press(Qt::Key_End);
        inspectTabs("scrubber");
        inspectKeys("scrubber", "J");
        press(Qt::Key_E);
        inspectAndEscape("export-menu", "MenuItem");
        the("ScrubberPage")->setProperty("filmSuffix", "gif");
        inspectAndEscape("film", "Sheet");

        app.openReplay(solo);
        press(Qt::Key_End);
        inspectTabs("solo");
        the("TabBar")->setProperty("current", 2);
        await("another run", [&] { return !app.replays()->property("otherRuns").toStringList().isEmpty(); });
        app.replays()->compareWith(0);
        await("the splits", [&] { return the("SplitList")->property("compares").toBool(); });
        inspect("splits");
        app.replays()->close();
    }

    void visitEditor() {
        app.setPanel(Panel::Editor);
        EditorModel& editor = *app.editor();
        inspect("editor");
        inspectKeys("editor", "F10");
        editor.files()->begin(openLevel("haunt"));
        inspectTabs("editor");
        press(Qt::Key_F10);
        inspectAndEscape("editor-menu", "MenuItem");
        for (const auto& [key, type] : {std::pair(Qt::Key_N, "PreviewFormPane"),
                                        {Qt::Key_R, "PreviewFormPane"},
                                        {Qt::Key_O, "Sheet"}}) {
            the("LevelCanvas")->forceActiveFocus();
            press(key, Qt::ControlModifier);
            inspectAndEscape("editor-" + QKeySequence(key).toString(), type);
        }
        editor.files()->begin(openLevel("rivals"));
        press(Qt::Key_F6);
        the("WinRateRow");
        editor.bots()->stop();
        inspect("bot-test");
        press(Qt::Key_G, Qt::ControlModifier);
        the("CampaignPage");
        inspect("campaign-empty");
        for (const char* level : {"meadow", "winterhold"})
            editor.campaign()->add(level);
        inspect("campaign");
        inspectKeys("campaign", "Ctrl+→");
        app.mayClose();
        inspect("unsaved");
    }

    Inspection m_inspection;
    QStringList m_faults;
};

/// Puts a tip on each control that has one. Many stay in their place from screen to screen, and get only one.
QStringList tipFaults(const QList<QQuickItem*>& items) {
    static std::set<std::tuple<QString, qreal, qreal>> tried;
    QStringList faults;
    QQmlComponent tips(qmlEngine(items.first()->window()), QUrl("qrc:/Coil/Tip.qml"));
    for (QQuickItem* owner : items) {
        const QString text = owner->property("tip").toString();
        if (text.isEmpty() || !owner->isEnabled() || unclipped(owner, areaOf(owner)).isEmpty() ||
            layerOf(owner) != layerOf(items.first()->window()->activeFocusItem()) ||
            !tried.emplace(text, areaOf(owner).x(), areaOf(owner).y()).second)
            continue;
        const std::unique_ptr<QObject> tip(
            tips.createWithInitialProperties({{"parent", QVariant::fromValue(owner)}, {"text", text}}));
        QMetaObject::invokeMethod(tip.get(), "findRoom");
        const QSizeF size(tip->property("implicitWidth").toReal(), tip->property("implicitHeight").toReal());
        const QRectF area = owner->mapRectToScene({tip->property("corner").toPointF(), size});
        if (!areaOf(items.first()).contains(area))
            faults.append("the tip leaves the window: " + describe(owner));
        for (const QQuickItem* item : items)
            if (isControl(item) && layerOf(item) == layerOf(owner) &&
                overlap(area, unclipped(item, areaOf(item))))
                faults.append("the tip of " + describe(owner) + " covers " + describe(item));
    }
    return faults;
}

void verifyNone(const QStringList& faults) {
    for (const QString& fault : faults)
        qInfo().noquote() << fault;
    QCOMPARE(faults.size(), 0);
}

} // namespace

/// COIL_TEST_PICTURES names a folder that gets a picture of each screen.
class ScreensTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void everyScreenCanBeReadAndWorked_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("textPercent");
        QTest::newRow("small") << QSize(960, 600) << "en" << 100;
        QTest::newRow("large") << QSize(1920, 1080) << "en" << 100;
        QTest::newRow("pseudo") << QSize(960, 600) << "pseudo" << 200;
        QTest::newRow("german") << QSize(1280, 720) << "de" << 200;
        // What a 1920×1080 screen leaves at 200%, beside a dock and below a bar and a title.
        QTest::newRow("smallest") << QSize(880, 460) << "en" << 100;
    }
    void everyScreenCanBeReadAndWorked() {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        QFETCH(int, textPercent);
        store("language", language);
        store("textPercent", textPercent);
        verifyNone(Tour(size, [&](const Tour& tour) {
                       const QList<QQuickItem*> items = tour.items();
                       QStringList faults = layoutFaults(items);
                       if (size.width() >= 960)
                           faults += textFaults(items);
                       if (size.width() == 960 && language == "en")
                           faults += readerFaults(items) + tipFaults(items);
                       return faults;
                   }).run());
    }

    void textFollowsTheDesktopTheSettingAndTheWindow() {
        const QFont standard = QGuiApplication::font();
        const auto restore = qScopeGuard([&] { QGuiApplication::setFont(standard); });
        const auto sizeIn = [](Tour& tour) {
            return tour.the("Heading")->property("font").value<QFont>().pixelSize();
        };
        {
            Tour tour({1280, 720}, {});
            QCOMPARE(sizeIn(tour), 28);
            tour.app.preferences()->setProperty("textPercent", 125);
            QCOMPARE(sizeIn(tour), 35);
            tour.window->resize(960, 600);
            EVENTUALLY(sizeIn(tour) == 28);
            tour.app.preferences()->setProperty("textPercent", 100);
            tour.window->resize(1920, 1080);
            tour.play().start({.level = openLevel("classic")});
            EVENTUALLY(tour.the("TopBar")->height() == 77);
        }
        QGuiApplication::setFont(QFont(standard.family(), 14));
        Tour tour({1280, 720}, {});
        QCOMPARE(sizeIn(tour), 35);
    }

    void resultsAndTroubleAreAnnounced() {
        Tour tour({960, 600}, {});
        const auto wasSaid = [&tour](const char* words) {
            return std::ranges::any_of(tour.all("Announcement"), [words](QQuickItem* item) {
                const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item);
                return face->role() == QAccessible::Notification &&
                       face->text(QAccessible::Name).contains(words);
            });
        };
        tour.app.tell("The disk is full.");
        EVENTUALLY(wasSaid("The disk is full."));
        tour.app.setPanel(Panel::Play);
        tour.play().start({.level = openLevel("classic")});
        tour.playToEnd();
        EVENTUALLY(wasSaid("Ran off the edge"));
    }

private:
    static void store(const char* key, const QVariant& value) {
        SettingsFile(folders::settingsFile()).setValue(key, value);
    }

    std::optional<CleanSession> m_home;
};

QTEST_MAIN(ScreensTest)
#include "screens_test.moc"
