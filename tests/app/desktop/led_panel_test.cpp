#include "app/desktop/editor/editor_model.h"
#include "app/desktop/graphics.h"
#include "app/desktop/led/led_model.h"
#include "app/desktop/replay/replays_model.h"
#include "app/storage/level_library.h"
#include "app/storage/rig_store.h"
#include "hardware/calibration/patterns.h"
#include "tests/hardware/pictures.h"
#include "tests/hardware/receivers/receiver.h"
#include "tests/support/desktop.h"
#include "tests/support/drawn.h"

#include <QQmlExtensionPlugin>
#include <QSignalSpy>

#include <numeric>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using namespace coil::testing;
using Panel = Application::Panel;

namespace {

constexpr int kSide = 16;

bool isDark(const receivers::Bytes& picture) {
    return std::ranges::all_of(picture, [](std::uint8_t byte) { return byte == 0; });
}

/// Fills in the line of a form that has this label.
void enter(FormModel& form, const QString& label, const QString& value) {
    const auto& lines = static_cast<RowsModel<FormLine>*>(form.lines())->rows();
    const auto line = std::ranges::find(lines, label, &FormLine::label);
    QVERIFY2(line != lines.end(), qPrintable(label));
    form.enter(static_cast<int>(line - lines.begin()), value);
}

void write(const QByteArray& text) {
    QFile file(led::userRigFile());
    QVERIFY(file.open(QFile::WriteOnly));
    file.write(text);
}

} // namespace

class LedPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<receivers::Receiver> m_receiver;
    std::unique_ptr<Desktop> m_desktop;

    LedModel& leds() { return *m_desktop->app.led(); }
    receivers::Bytes received() { return m_receiver->log().picture; }
    bool shows(const Picture& picture) { return received() == led::bytesOf(picture.frame().pixels()); }
    void openPanel() {
        m_desktop = std::make_unique<Desktop>();
        m_desktop->app.setPanel(Panel::Led);
    }
    void connectFrom(Panel panel) {
        openPanel();
        leds().start();
        m_desktop->app.setPanel(panel);
    }

private Q_SLOTS:
    void initTestCase() {
        if (qEnvironmentVariable("XDG_CONFIG_HOME") != qEnvironmentVariable("XDG_RUNTIME_DIR") + "/config")
            qFatal("This test replaces the rig, so it runs only through with_display.sh");
    }
    void init() {
        m_receiver = receivers::makeReceiver("ddp", kSide);
        QFile::remove(led::userRigFile());
        led::saveRig(led::userRigFile(), led::plainCube(m_receiver->url(), kSide));
    }
    void cleanup() { m_desktop.reset(); }

    void nothingIsSentUntilTheUserConnectsAndStoppingBlanks() {
        openPanel();
        EVENTUALLY(leds().source()->caption().startsWith("Bots play"));
        QTest::qWait(200);
        QVERIFY(m_receiver->log().frameTimes.empty());

        QVERIFY(xdotool("key ctrl+l"));
        EVENTUALLY(!isDark(received()));
        QVERIFY(xdotool("key ctrl+l"));
        EVENTUALLY(!leds().isStarted() && isDark(received()));
    }

    void withoutABudgetATestPatternStaysUnderTwoAmps() {
        openPanel();
        leds().source()->setPattern(static_cast<int>(led::Pattern::White));
        leds().start();
        EVENTUALLY(!isDark(received()));
        const receivers::Bytes bytes = received();
        QCOMPARE_LE(std::accumulate(bytes.begin(), bytes.end(), 0) / 765.0 * 0.055, 2);
    }

    void thePreviewHasTheVeryPixelsThatAreSent() {
        connectFrom(Panel::Led);
        enter(*leds().rig(), "Power budget", "100");
        leds().source()->setPattern(static_cast<int>(led::Pattern::Faces));
        std::vector<Rgb> expected;
        led::drawPattern(led::Pattern::Faces, Surface::cube(kSide), 0, expected);
        const auto previewed = [this] {
            receivers::Bytes bytes;
            for (const StateTexture::Texel texel : leds().picture()->textures().leds.texels)
                bytes.insert(bytes.end(), texel.begin(), texel.begin() + 3);
            return bytes;
        };
        EVENTUALLY(received() == led::bytesOf(expected) && previewed() == received());

        m_desktop->app.setPanel(Panel::Play);
        EVENTUALLY(received() != led::bytesOf(expected));
    }

    void aCubeLevelOfAnotherSizeIsOfferedAtTheRigs() {
        connectFrom(Panel::Play);
        Q_EMIT m_desktop->app.home()->playRequested({.level = openLevel("cube")});
        QVERIFY(leds().sizeMismatch().contains("24 cells") && !m_desktop->play().isLive());
        QVERIFY(xdotool("key Return"));
        EVENTUALLY(m_desktop->play().isLive());
        QCOMPARE(m_desktop->world().surface(), Surface::cube(24));
        Q_EMIT m_desktop->app.home()->playRequested({.level = openLevel("cube")});
        leds().resolve(true);
        QCOMPARE(m_desktop->world().surface(), Surface::cube(kSide));
        QCOMPARE(m_desktop->world().setup().level.name, "Generated map");
        m_desktop->play().perform(command::Pause);
        EVENTUALLY(shows(*m_desktop->play().view()->picture()) && !isDark(received()));
    }

    void aFaceWithoutAPanelIsWall() {
        connectFrom(Panel::Play);
        enter(*leds().panels(), "Face", "0");
        Q_EMIT m_desktop->app.home()->playRequested(
            {.level = openLevel("cube"), .options = {.surface = Surface::cube(kSide)}});
        const auto tiles = m_desktop->world().scene().tiles();
        QCOMPARE(std::ranges::count(tiles.first(kSide * kSide), Tile::Wall), kSide * kSide);
        QCOMPARE(std::ranges::count(tiles, Tile::Wall), kSide * kSide);
    }

    void aMatchOnTheLedsGoesOnWhileTheWindowIsAway() {
        connectFrom(Panel::Play);
        m_desktop->play().start({.level = openLevel("cube"), .options = {.surface = Surface::cube(kSide)}});
        QVERIFY(xdotool("key Left"));
        m_desktop->window->showMinimized();
        EVENTUALLY(!m_desktop->app.isAttended() && !m_desktop->window->isExposed());
        const Tick tick = m_desktop->world().tick();
        const receivers::Bytes picture = received();
        EVENTUALLY(m_desktop->world().tick() > tick + kTicksPerSecond / 2 && received() != picture);
    }

    void theEditorStartsALevelAtTheRigsSize() {
        openPanel();
        EditorModel& editor = *m_desktop->app.editor();
        editor.openNewLevelForm();
        EVENTUALLY(editor.previewForm() != nullptr);
        enter(*editor.previewForm(), "Take the size of my LEDs", "");
        QCOMPARE(editor.document()->level().surface, Surface::cube(kSide));
    }

    void theLedsFollowTheEditorAndTheScrubber() {
        connectFrom(Panel::Editor);
        EditorModel& editor = *m_desktop->app.editor();
        editor.document()->load(emptyLevel(Surface::cube(kSide)));
        editor.document()->edit("Paint", [](Level& level) { level.tiles[5] = Tile::Wall; });
        EVENTUALLY(shows(*editor.canvas()->picture()) && received()[3 * 5] != 0);

        m_desktop->play().start({.level = openLevel("cube"),
                                 .options = {.surface = Surface::cube(kSide)},
                                 .people = 0,
                                 .recorded = MatchRequest::Recorded::Always});
        EVENTUALLY(m_desktop->world().tick() > kTicksPerSecond);
        const QSignalSpy saved(&m_desktop->play().game(), &Game::replaySaved);
        m_desktop->play().leave();
        EVENTUALLY(!saved.empty());
        m_desktop->app.openReplay(QDir(folders::replays())
                                      .entryInfoList({"*.coilreplay"}, QDir::Files, QDir::Time)
                                      .value(0)
                                      .filePath());
        Scrubber& scrubber = *m_desktop->app.replays()->scrubber();
        EVENTUALLY(scrubber.feed().scene().tick() > kTicksPerSecond && shows(*scrubber.view()->picture()));
    }

    void theEditorsMonstersShowOnLeds() {
        const Level level = openLevel("library");
        LevelPicture picture;
        picture.show(level);
        picture.drawAtRest();
        const auto monster = std::ranges::find(level.things, "monster", &Thing::type);
        QVERIFY(monster != level.things.end() && picture.picture().frame().pixels()[monster->cell] != Rgb{});
    }

    void theWizardWritesTheRig() {
        openPanel();
        leds().calibrate();
        Calibration& wizard = *leds().calibration();
        QVERIFY(wizard.property("question").toString().contains("amps"));
        wizard.answer(4);
        const auto isOnlyTheFirstLit = [](const receivers::Bytes& bytes) {
            return !isDark(bytes) && isDark({bytes.begin() + 3 * kSide * kSide, bytes.end()});
        };
        EVENTUALLY(isOnlyTheFirstLit(received()));
        QVERIFY(xdotool("key Right key Return")); // The first panel is not the front, but the right.
        EVENTUALLY(wizard.progress() > 0);
        while (wizard.isRunning())
            wizard.answer(wizard.property("likeliest").toInt());
        EVENTUALLY(led::openRig(led::userRigFile()).panels.front().face == 1);
        QCOMPARE(led::openRig(led::userRigFile()).budgetAmps, 5);
        QCOMPARE(leds().source()->pattern(), static_cast<int>(led::Pattern::Faces));
    }

    void anEditThatCannotWorkIsExplainedAndNotSaved() {
        openPanel();
        enter(*leds().panels(), "Face", "2");
        QCOMPARE(leds().problem(), "Panel 2 overlaps panel 1");
        leds().start();
        QVERIFY(!leds().isStarted());
        m_desktop.reset();
        QCOMPARE(led::openRig(led::userRigFile()), led::plainCube(m_receiver->url(), kSide));
    }

    void aMistypedAddressDoesNotSpoilTheFile() {
        openPanel();
        enter(*leds().rig(), "Address", "127.0.0.1:port");
        QVERIFY(!leds().problem().isEmpty());
        m_desktop.reset();
        QCOMPARE(led::openRig(led::userRigFile()), led::plainCube(m_receiver->url(), kSide));
    }

    void disconnectingLeavesAFileThatWasEditedByHand() {
        connectFrom(Panel::Led);
        const led::Rig other = led::plainCube(m_receiver->url(), 2 * kSide);
        led::saveRig(led::userRigFile(), other);
        leds().stop();
        m_desktop.reset();
        QCOMPARE(led::openRig(led::userRigFile()), other);
    }

    void panelsOfOnesOwnOutliveAChange() {
        openPanel();
        enter(*leds().panels(), "Mirrored", "true");
        m_desktop.reset();
        const led::Rig own = led::openRig(led::userRigFile());
        QVERIFY(own.panels.front().mirrored);
        openPanel();
        enter(*leds().panels(), "Replace all panels", "");
        m_desktop.reset();
        QVERIFY(led::openRig(led::userRigFile()) != own);
        QCOMPARE(led::openRig(QFileInfo(led::userRigFile()).dir().filePath("previous-rig.toml")), own);
    }

    void aCalibrationOutlivesAPresetAndSoDoesTheOneBeforeIt() {
        openPanel();
        const QDir folder = QFileInfo(led::userRigFile()).dir();
        for (const int face : {2, 3}) {
            leds().calibrate();
            Calibration& wizard = *leds().calibration();
            if (face == 2)
                wizard.answer(1); // the supply
            for (wizard.answer(face); wizard.isRunning();)
                wizard.answer(wizard.property("likeliest").toInt());
            leds().rig()->enter(1, "5"); // wled-cube-16
        }
        m_desktop.reset();
        QCOMPARE(led::openRig(led::userRigFile()).panels, led::presetNamed("wled-cube-16").rig.panels);
        QCOMPARE(led::openRig(led::userRigFile()).budgetAmps, 1);
        QCOMPARE(led::openRig(folder.filePath("previous-rig.toml")).panels.front().face, 3);
        QVERIFY(std::ranges::any_of(folder.entryList({"previous-rig.toml.*"}), [&](const QString& name) {
            return led::openRig(folder.filePath(name)).panels.front().face == 2;
        }));
    }

    void anEditSparesWhatAnotherProgramHasSaved() {
        openPanel();
        led::Rig theirs = led::presetNamed("cube-64-bjoernh").rig;
        theirs.budgetAmps = 3;
        led::saveRig(led::userRigFile(), theirs);
        leds().setBrightness(0.2);
        enter(*leds().panels(), "Mirrored", "true");
        m_desktop.reset();
        theirs.brightness = 20;
        QCOMPARE(led::openRig(led::userRigFile()), theirs);

        openPanel();
        theirs.brightness = 5;
        led::saveRig(led::userRigFile(), theirs);
        EVENTUALLY(leds().brightness() == 0.05);
    }

    void aRigThatCannotBeReadIsKept() {
        write("format = 1\nbrightnes = 3\n");
        openPanel();
        QVERIFY(m_desktop->app.property("notice").toString().contains("rig.toml:2"));
        enter(*leds().rig(), "Address", " 127.0.0.1:9 ");
        m_desktop.reset();
        QCOMPARE(led::openRig(led::userRigFile()).destination, "wled://127.0.0.1:9");
        QCOMPARE(QFileInfo(led::userRigFile()).dir().entryList({"rig.toml.*"}).size(), 1);
    }
};

int main(int argc, char** argv) {
    qputenv("COIL_PLUGIN_PATH", COIL_PLUGINS);
    configureGraphics(true);
    const QGuiApplication qt(argc, argv);
    LedPanelTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "led_panel_test.moc"
