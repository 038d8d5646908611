#include "tests/hardware/receivers/receiver.h"
#include "tests/support/browser.h"
#include "tests/support/desktop.h"
#include "tests/support/drawn.h"

#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;

namespace {

constexpr QSize kPhoneSizes[]{{360, 640}, {844, 390}, {390, 844}};

/// What zbarimg reads in a picture.
QString scan(const QImage& picture, const QString& path) {
    picture.save(path);
    QProcess zbar;
    zbar.start("zbarimg", {"--quiet", "--raw", "--nodbus", path});
    zbar.waitForFinished();
    return zbar.readAllStandardOutput().trimmed();
}

void join(Browser& browser, const QString& link, const QString& name) {
    browser.call("Page.navigate", {{"url", link}});
    browser.tap("#name");
    browser.call("Input.insertText", {{"text", name}});
    browser.tap("#colours input:nth-child(3)");
    browser.keepScreenshot("profile");
    browser.tap("#profile button");
}

/// All that steers is on the screen and large enough for a thumb, whichever way the phone is held.
bool fitsEveryPhone(Browser& browser, const QString& name) {
    return std::ranges::all_of(kPhoneSizes, [&](QSize size) {
        browser.resize(size);
        browser.keepScreenshot(QString("%1-%2x%3").arg(name).arg(size.width()).arg(size.height()));
        const QRectF pad = browser.boxOf("#pad");
        return QRectF({}, size).contains(pad | browser.boxOf("#view") | browser.boxOf("#abilities")) &&
               std::min(pad.width(), pad.height()) >= 150;
    });
}

} // namespace

class PhonePageTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void aGuestScansTheWindowEatsReloadsAndComesBack() {
        const CleanSession session;
        Desktop desktop;
        LobbyModel& lobby = *desktop.app.lobby();
        lobby.phones()->listen({QHostAddress::LocalHost, 0});
        // The snake circles on its row until it is turned, and then meets an apple wherever it is.
        Level level = drawnLevel({"..>.....", "********", "........"}, {{"speed", 2 * kMilli}});
        level.surface = Surface::torus(8, 3);
        lobby.precede({.level = level});
        EVENTUALLY(desktop.control("Start"));
        const QString link = scan(desktop.window->grabWindow(), session.filePath("window.png"));
        QVERIFY(link.startsWith("http://127.0.0.1:"));

        Browser browser;
        const QString name = "<b>Ann</b> &amp;";
        join(browser, link, name);
        EVENTUALLY(desktop.control(name));
        QCOMPARE(desktop.control(name)->property("textFormat").toInt(), int{Qt::PlainText});
        EVENTUALLY(browser.textOf("#who") == name);
        QVERIFY(fitsEveryPhone(browser, "lobby"));
        browser.tap("#quick-start");
        EVENTUALLY(desktop.play().isLive());
        QCOMPARE(desktop.play().match()->roster()[0].colour, 2);
        const int length = desktop.play().match()->scene().body(0)->trail.size();
        EVENTUALLY(browser.textOf("#score") != "");
        EVENTUALLY(browser.shows("#swipe-hint"));
        const QPointF middle = browser.boxOf("#pad").center();
        browser.touch({middle, middle + QPointF(0, 60)});
        EVENTUALLY(desktop.play().match()->scene().body(0)->place.y > kUnitsPerCell);
        EVENTUALLY(desktop.play().match()->scene().body(0)->trail.size() > length);

        lobby.precede({.level = emptyLevel(Surface::torus(60, 60))});
        const auto control = [&] { return desktop.play().match()->controlOf(0); };
        browser.call("Page.navigate", {{"url", "about:blank"}});
        EVENTUALLY(control() == Control::Assisted);
        browser.call("Page.navigate", {{"url", link}});
        EVENTUALLY(control() == Control::Person);
        browser.call("Page.reload");
        EVENTUALLY(browser.textOf("#who") == name);
        browser.setOffline(true);
        EVENTUALLY(control() == Control::Assisted);
        EVENTUALLY(browser.shows("#offline"));
        browser.setOffline(false);
        EVENTUALLY(control() == Control::Person);
        QCOMPARE(desktop.play().game().lobby().people(), 1);
        QCOMPARE(browser.errors, "");
    }

    void aGuestScansTheLedsAndGetsThePadThatSuitsEachLevel() {
        const CleanSession session;
        const auto receiver = receivers::makeReceiver("ddp");
        QProcess coilctl;
        const auto stop = qScopeGuard([&] {
            coilctl.terminate();
            coilctl.waitForFinished();
        });
        coilctl.start(COILCTL, {"led", "play", "cube-64", "--party", "127.0.0.1:0", "--json", "--rig",
                                "cube-64", "--fps", "10", "--to", receiver->url().c_str()});
        EVENTUALLY(coilctl.canReadLine() && receiver->log().frameTimes.size() > 2);
        const receivers::Bytes leds = receiver->log().picture;
        const QString link = scan(QImage(leds.data(), 64, 64, QImage::Format_RGB888).scaled(256, 256),
                                  session.filePath("leds.png"));
        QCOMPARE(link, QJsonDocument::fromJson(coilctl.readLine())["url"].toString());

        Browser browser;
        join(browser, link, "Bo");
        browser.tap("#pad");
        EVENTUALLY(browser.textOf("#score") != "");
        browser.tap("#open-menu");
        browser.tap("#shows-view");
        browser.tap("#swipes");
        browser.keepScreenshot("menu");
        browser.tap("#close-menu");
        EVENTUALLY(
            browser
                .evaluate(
                    "document.querySelector('#view').getContext('2d').getImageData(12, 12, 1, 1).data[1]")
                .toInt() > 100);
        EVENTUALLY(browser.shows(".half") && browser.shows("#view"));
        QVERIFY(fitsEveryPhone(browser, "halves"));

        const auto choose = [&](const QString& level) {
            browser.evaluate("levels.value = '" + level + "'; levels.onchange()");
        };
        choose("blaze");
        EVENTUALLY(browser.shows("#stick") && browser.shows("#abilities button"));
        QVERIFY(fitsEveryPhone(browser, "stick"));
        choose("meadow");
        browser.tap("#open-menu");
        browser.tap("#swipes");
        browser.tap("#close-menu");
        EVENTUALLY(browser.shows("#swipe-hint"));
        QVERIFY(fitsEveryPhone(browser, "swipes"));
        QCOMPARE(browser.errors, "");
    }

    void keysTakeSeatsAndNobodyStartsWithoutOne() {
        const CleanSession session;
        Desktop desktop;
        desktop.app.lobby()->precede(
            {.level = emptyLevel(Surface::torus(40, 24)), .options = {.bots = 1}, .people = 6});
        EVENTUALLY(desktop.control("Start"));
        QVERIFY(xdotool("key Return Up Down w d Return"));
        EVENTUALLY(desktop.play().isLive());
        const LiveMatch& match = *desktop.play().match();
        QCOMPARE(match.people(), (std::vector{0, 1}));
        QCOMPARE(match.seatCount(), 3);
        QCOMPARE(match.roster()[0].colour, 2);
        QCOMPARE(match.roster()[1].team, 1);
        const Heading heading = desktop.world().snakeOf(0)->head.heading;
        QVERIFY(xdotool(stepX(heading) == 0 ? "key d" : "key s"));
        EVENTUALLY(desktop.world().snakeOf(0)->head.heading != heading);
    }
};

QTEST_MAIN(PhonePageTest)
#include "phone_page_test.moc"
