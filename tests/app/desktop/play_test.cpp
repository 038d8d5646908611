#include "app/desktop/input/key_bindings.h"
#include "app/desktop/render/cells/cell_textures.h"
#include "app/desktop/render/haunt/light_map.h"
#include "app/desktop/settings/preferences.h"
#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "core/bots/bots.h"
#include "tests/support/drawn.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::testing;

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void lamplightFallsOnWhatTheRulesSayIsSeen() {
        Random random(1, "lamps");
        int faults = 0;
        int lit = 0;
        int hidden = 0;
        for (int index = 0; index < 90; ++index) {
            const std::array surfaces{Surface::plane(20, 20), Surface::torus(16, 16), Surface::cube(9)};
            Level level = emptyLevel(surfaces[index % 3], {}, "haunt");
            const Surface& surface = level.surface;
            for (Tile& tile : level.tiles)
                tile = random.below(8) == 0 ? Tile::Wall : Tile::Floor;
            const Cell lamp = random.below(surface.cellCount());
            level.tiles[lamp] = Tile::Floor;
            level.starts = {{lamp}};
            IndexedScene scene;
            scene.apply(startMatch(setupOf(level)).changes());
            Frame frame;
            frame.update(scene);
            LightMap light;
            light.update({.indexed = scene, .frame = frame, .isCut = true});
            for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
                if (level.tiles[cell] != Tile::Floor)
                    continue;
                const float visibility = light.visibilityAt(spotOf(surface.placeOf({cell})));
                // The two may differ along a shadow's soft edge, so only cells inside one or the other count.
                const auto isSeen = [&](Cell other) {
                    return other != kNoCell && level.tiles[other] == Tile::Floor &&
                           canSee({surface, level.tiles}, lamp, other, 7);
                };
                const auto around = isSeen(cell) + std::ranges::count_if(kHeadings, [&](Heading heading) {
                                        return isSeen(surface.step({cell, heading}).cell);
                                    });
                faults += (around == 5 && visibility == 0) || (around == 0 && visibility == 1);
                lit += around == 5;
                hidden += around == 0;
            }
        }
        QVERIFY(lit > 1000 && hidden > 1000);
        QVERIFY2(faults < lit / 100,
                 qPrintable(QString::number(faults))); // Slits make a few thin beams and gaps.
    }

    void reboundKeysTradePlacesAndAreRemembered() {
        constexpr int kW = 25;
        constexpr int kArrowUp = 111;
        const QTemporaryDir folder;
        {
            SettingsFile file(folder.filePath("settings.ini"));
            KeyBindings(file).rebind(0, command::Up, kW, Qt::Key_Comma, 0);
        }
        SettingsFile file(folder.filePath("settings.ini"));
        KeyBindings keys(file);
        QCOMPARE(keys.find(kW)->set, 0);
        QCOMPARE(keys.label(0, command::Up), ",");
        QCOMPARE(keys.find(kArrowUp)->set, 1);
        keys.reset();
        QCOMPARE(keys.find(kW)->set, 1);
    }

    void preferencesAreRememberedAndNonsenseIsNot() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("settings.ini");
        {
            Preferences preferences(path);
            preferences.setProperty("reducedMotion", true);
            preferences.setName(2, " <b>Zoë</b> ");
            preferences.setSteering(2, Preferences::Steering::Turning);
            preferences.file().setValue("seat1/steering", "directions");
            preferences.file().setValue("masterVolume", "loud");
            preferences.file().setValue("effectsVolume", 40);
        }
        const Preferences preferences(path);
        QVERIFY(preferences.reducedMotion);
        QCOMPARE(preferences.nameOf(2), "<b>Zoë</b>");
        QCOMPARE(preferences.steeringOf(0), Preferences::Steering::Directions);
        QCOMPARE(preferences.steeringOf(2), Preferences::Steering::Turning);
        QCOMPARE(preferences.steeringOf(3), Preferences::Steering::Automatic);
        QCOMPARE(preferences.masterVolume, 1.0);
        QCOMPARE(preferences.effectsVolume, 1.0);
    }

    void aStandardKeyYieldsToTheUsersOwnUseOfIt() {
        const QTemporaryDir folder;
        SettingsFile file(folder.filePath("settings.ini"));
        constexpr int kKeyX = 53;
        QCOMPARE(KeyBindings(file).find(kKeyX)->command, command::Parry);
        file.setValue("keys/Restart", QStringList{QString::number(kKeyX), "X"});
        const KeyBindings keys(file);
        QCOMPARE(keys.find(kKeyX)->command, command::Restart);
        QCOMPARE(keys.label(0, command::Parry), "None");
    }

    void texturesKeptUpToDateEqualTexturesDrawnAfresh() {
        for (const char* name : {"wormholes", "burrows", "rivals"}) {
            const Setup setup = setupOf(openLevel(name), 4, Control::Bot);
            Match match = startMatch(setup);
            std::vector<std::unique_ptr<Pilot>> bots;
            for (int seat = 0; seat < 4; ++seat)
                match.setPilot(seat,
                               bots.emplace_back(makeBot(*findBotKind("easy"), match.world(), seat)).get());
            IndexedScene followed;
            IndexedScene neverDrawn;
            Frame frame;
            CellTextures textures;
            for (int tick = 0; tick < 2400; ++tick, match.step()) {
                followed.apply(match.changes());
                neverDrawn.apply(match.changes());
                if (tick % 2 == 1)
                    continue;
                frame.update(followed);
                textures.update(followed, frame, tick - 0.5);
                followed.markDrawn();
                if (tick % 50 == 0) {
                    Frame freshFrame;
                    CellTextures fresh;
                    freshFrame.update(neverDrawn);
                    fresh.update(neverDrawn, freshFrame, tick - 0.5);
                    QVERIFY2(textures.cells.texels == fresh.cells.texels, name);
                    QVERIFY2(textures.light.texels == fresh.light.texels, name);
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(PlayTest)
#include "play_test.moc"
