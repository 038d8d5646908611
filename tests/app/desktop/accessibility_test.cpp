#include "app/storage/level_library.h"
#include "core/rules/terrain/scenery.h"
#include "tests/support/colour_vision.h"
#include "tests/support/desktop.h"
#include "tests/support/drawn.h"
#include "tests/support/virtual_pad.h"

#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using Panel = Application::Panel;
using Phase = PlayModel::Phase;
using Button = Gamepads::Button;

namespace {

Rgb rgbOf(const QColor& colour) {
    return {static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
            static_cast<std::uint8_t>(colour.blue())};
}

/// The interface's Style, without a window.
class StyleSheet {
public:
    explicit StyleSheet(const char* aid = nullptr) {
        m_engine.addImportPath("qrc:/");
        QQmlComponent component(&m_engine);
        component.setData("import Coil; import QtQuick; QtObject { property QtObject style: Style }", {});
        m_holder.reset(component.create());
        if (aid)
            style()->setProperty(aid, true);
    }
    Rgb operator[](const char* name) const { return rgbOf(style()->property(name).value<QColor>()); }

    /// From cold to hot.
    std::vector<Rgb> heatScale() {
        QQmlComponent component(&m_engine, QUrl("qrc:/Coil/HeatScale.qml"));
        const std::unique_ptr<QObject> scale(component.createWithInitialProperties({{"peak", "1"}}));
        std::vector<Rgb> stops;
        for (const QObject* child : scale->findChildren<QObject*>())
            if (child->inherits("QQuickGradientStop"))
                stops.push_back(rgbOf(child->property("color").value<QColor>()));
        return stops;
    }

private:
    QObject* style() const { return m_holder->property("style").value<QObject*>(); }

    QQmlEngine m_engine;
    std::unique_ptr<QObject> m_holder;
};

/// A snake that waits for its first key, and an apple.
MatchRequest yard(Theme theme) {
    return {.level = drawnLevel({".........", ".........", ".>.....*.", ".........", ".........", ".........",
                                 ".........", "........."},
                                {{"start-length", 2}, {"foods", 0}, {"theme", static_cast<int>(theme)}},
                                "classic", Shape::Torus),
            .view = View::Flat};
}

/// The median colour of a patch of the yard's floor.
Rgb floorOf(Desktop& desktop) {
    const QRect patch(desktop.pixelIn("views", {0.46, 0.2}), desktop.pixelIn("views", {0.54, 0.35}));
    const QImage image = desktop.window->grabWindow();
    std::vector<QRgb> pixels;
    for (int y = patch.top(); y < patch.bottom(); ++y)
        for (int x = patch.left(); x < patch.right(); ++x)
            pixels.push_back(image.pixel(x, y));
    std::ranges::sort(pixels, {}, [](QRgb pixel) { return qGray(pixel); });
    return rgbOf(pixels[pixels.size() / 2]);
}

void press(VirtualPad& pad, int button) {
    pad.press(button);
    QTest::qWait(100);
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void init() { m_home.emplace(); }
    void cleanup() { setVisualAids({}); }

    void textMeetsWcagAaAndInHighContrastAaa() {
        for (const auto& [aid, least] :
             {std::pair<const char*, double>{nullptr, 4.5}, {"colourBlind", 4.5}, {"highContrast", 7}}) {
            const StyleSheet style(aid);
            for (const char* ground : {"backdrop", "panel", "raised", "hovered"})
                for (const char* text : {"text", "muted", "accent", "good", "danger"})
                    QVERIFY2(contrastRatio(style[text], style[ground]) >= least,
                             qPrintable(QString("%1 on %2").arg(text, ground)));
            QVERIFY(contrastRatio(style["ink"], style["accent"]) >= least);
            for (const Rgb seat : kColourBlindPalette.bodies)
                QVERIFY(contrastRatio(style["ink"], seat) >= 4.5);
        }
        const StyleSheet style("highContrast");
        for (const char* ground : {"backdrop", "panel", "raised", "hovered"})
            QVERIFY2(contrastRatio(style["line"], style[ground]) >= 3, ground);
    }

    void forTheColourBlindGoodDiffersFromBadAndHeatGrowsLighter() {
        StyleSheet style("colourBlind");
        QVERIFY(leastDistance(style["good"], style["danger"]) >= 11);
        const std::vector<Rgb> stops = style.heatScale();
        QCOMPARE(stops.size(), 4);
        for (const Vision& vision : kVisions)
            for (std::size_t stop = 1; stop < stops.size(); ++stop)
                QVERIFY2(oklabOf(stops[stop], vision)[0] > oklabOf(stops[stop - 1], vision)[0] + 5,
                         vision.name);
    }

    /// The floors of the other themes are far darker than any body.
    void colourBlindSnakesStandOutOnThePaleFloorsAndFoodGetsARing() {
        Desktop desktop(yard(Theme::Lawn));
        const auto rings = [&] {
            return std::ranges::count(desktop.play().view()->picture()->drawing().sprites,
                                      SpriteImage("outline").index(),
                                      [](const Sprite& sprite) { return sprite.image.index(); });
        };
        QCOMPARE(rings(), 0);
        desktop.app.preferences()->setProperty("colourBlind", true);
        EVENTUALLY(rings() == 1);
        for (const Theme theme : {Theme::Lawn, Theme::School, Theme::Snow}) {
            desktop.play().start(yard(theme));
            EVENTUALLY(contrastRatio(floorOf(desktop), {}) > 2);
            const Rgb floor = floorOf(desktop);
            for (const Rgb body : kColourBlindPalette.bodies)
                QVERIFY2(leastDistance(body, floor) >= 8,
                         qPrintable(QString::number(leastDistance(body, floor))));
        }
    }

    void highContrastPutsEverySnakeOnABlackFloor() {
        Desktop desktop(yard(Theme::Lawn));
        QVERIFY(contrastRatio(floorOf(desktop), {}) > 2);
        desktop.app.preferences()->chooseHighContrast(Preferences::Choice::On);
        const Rgb floor = floorOf(desktop);
        for (const Palette& palette : {kStandardPalette, kColourBlindPalette})
            for (const Rgb body : palette.bodies)
                QVERIFY(contrastRatio(body, floor) >= 4.5);
    }

    void moreLightInHauntBrightensWhatIsSeenAndShowsNothingElse_data() {
        QTest::addColumn<bool>("isSolid");
        QTest::newRow("flat") << false;
        QTest::newRow("solid") << true;
    }
    void moreLightInHauntBrightensWhatIsSeenAndShowsNothingElse() {
        QFETCH(bool, isSolid);
        Desktop desktop({}, Panel::Settings);
        Preferences& preferences = *desktop.app.preferences();
        preferences.chooseReducedMotion(Preferences::Choice::On);
        preferences.forceQuality(Preferences::Quality::Low);
        desktop.play().start({.level = openLevel("haunt"),
                              .options = {.seed = 3},
                              .view = isSolid ? View::Solid : View::Flat});
        QImage usual;
        EVENTUALLY((QTest::qWait(200), std::exchange(usual, desktop.window->grabWindow())) == usual);
        preferences.setHauntBrightness(250);
        const QImage raised = desktop.window->grabWindow();

        // The lantern is on the left, and the rest of the school on the right.
        const QRect unseen(usual.width() * 0.62, usual.height() * 0.15, usual.width() * 0.38,
                           usual.height() * 0.5);
        QCOMPARE(raised.copy(unseen), usual.copy(unseen));
        int brighter = 0;
        for (int y = 0; y < usual.height(); y += 4)
            for (int x = 0; x < usual.width(); x += 4)
                brighter += qGray(raised.pixel(x, y)) > qGray(usual.pixel(x, y)) + 8;
        QVERIFY2(brighter > 1000, qPrintable(QString::number(brighter)));
    }

    void aPadRebindsItselfAndStillWorksTheMenus() {
        VirtualPad pad;
        Desktop desktop({}, Panel::Settings);
        PadBindings& bindings = *desktop.app.padBindings();
        desktop.control("Pads")->forceActiveFocus();
        press(pad, SDL_CONTROLLER_BUTTON_A);
        EVENTUALLY(desktop.control("Start"));
        desktop.control("Start")->forceActiveFocus();
        const auto rebindPause = [&](auto answer) {
            press(pad, SDL_CONTROLLER_BUTTON_A);
            EVENTUALLY(desktop.control("Press a button"));
            answer();
            EVENTUALLY(!desktop.control("Press a button"));
        };

        rebindPause([&] { press(pad, SDL_CONTROLLER_BUTTON_B); });
        QCOMPARE(desktop.app.panel(), Panel::Settings);
        QCOMPARE(bindings.label(Button::Start), "B");
        QCOMPARE(bindings.label(Button::Back), "Start");
        rebindPause([&] { QTest::keyClick(desktop.window, Qt::Key_Escape); });
        QCOMPARE(bindings.label(Button::Start), "B");
        rebindPause([&] { pad.pull(1); });
        pad.pull(0);
        QCOMPARE(bindings.label(Button::Start), "RT");
        bindings.rebind(Button::Up, Gamepads::Key::A);
        press(pad, SDL_CONTROLLER_BUTTON_B);
        EVENTUALLY(desktop.app.panel() == Panel::Play);

        desktop.play().start(yard(Theme::Lawn));
        pad.hold(SDL_CONTROLLER_BUTTON_A);
        EVENTUALLY(desktop.world().snakeOf(0)->head.heading == Heading::North);
        QCOMPARE(desktop.app.services().pads.stick(0), QPointF(0, -1));
        pad.release(SDL_CONTROLLER_BUTTON_A);
        press(pad, SDL_CONTROLLER_BUTTON_START);
        QVERIFY(desktop.play().isLive());
        for (const bool isLive : {false, true}) {
            for (const double share : {0.7, 0.5, 0.9, 0.0}) // The finger trembles.
                pad.pull(share);
            EVENTUALLY(desktop.play().isLive() == isLive);
        }
    }

    void padBindingsAreKeptAndReset() {
        Gamepads pads;
        SettingsFile file(m_home->filePath("pads.ini"));
        const QStringList standard = PadBindings(file, pads).labels();
        PadBindings bindings(file, pads);
        bindings.rebind(Button::Up, Gamepads::Key::A);
        bindings.rebind(Button::Accept, Gamepads::Key::LS);
        bindings.rebind(Button::Back, Gamepads::Key::Up);
        QCOMPARE(PadBindings(file, pads).labels(), bindings.labels());
        QCOMPARE(PadBindings::purposes().size(), standard.size());
        bindings.reset();
        QCOMPARE(PadBindings(file, pads).labels(), standard);

        for (const char* action : {"pad/Up", "pad/Down"})
            file.setValue(action, "lt");
        file.setValue("pad/Start", "no such key");
        QStringList edited = PadBindings(file, pads).labels();
        QVERIFY(edited.contains("LT") && edited.contains("Start"));
        QCOMPARE(edited.removeDuplicates(), 0);
    }

private:
    std::optional<CleanSession> m_home;
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
