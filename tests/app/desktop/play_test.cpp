#include "app/desktop/input/key_bindings.h"
#include "app/desktop/render/cameras/cube_camera.h"
#include "app/desktop/render/cameras/flat_camera.h"
#include "app/desktop/render/cells/cell_textures.h"
#include "app/desktop/render/haunt/light_map.h"
#include "app/desktop/settings/preferences.h"
#include "app/game/live_match.h"
#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "core/bots/bots.h"
#include "tests/support/drawn.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::testing;
using namespace std::chrono_literals;
using Phase = LiveMatch::Phase;

namespace {

constexpr std::chrono::nanoseconds kTick = 1'000'000'000ns / kTicksPerSecond + 1ns;

void run(LiveMatch& match, int ticks) {
    for (int tick = 0; tick < ticks; ++tick)
        match.advance(kTick);
}

/// Where a point in space appears, from -1 to 1 across a square view, with y upwards.
QVector2D onScreen(const Camera& camera, QVector3D point) {
    const QVector3D seen = camera.rotation().conjugated() * (point - camera.position());
    return seen.toVector2D() / (-seen.z() * std::tan(qDegreesToRadians(Camera::kFieldOfView / 2)));
}

} // namespace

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
            preferences.file().setValue("masterVolume", "loud");
            preferences.file().setValue("effectsVolume", 40);
        }
        const Preferences preferences(path);
        QVERIFY(preferences.reducedMotion);
        QCOMPARE(preferences.nameOf(2), "<b>Zoë</b>");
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

    void theCameraFollowsOverEveryEdgeAndKeysStayScreenDirections() {
        constexpr float kFrame = 1 / 60.0F;
        Setup setup =
            setupOf(emptyLevel(Surface::cube(24), {{"foods", 0}, {"speed", 20 * kMilli}}), 1, Control::Bot);
        LiveMatch match(setup, Roster("drift"));
        const SurfaceLayout layout(setup.level.surface, true);
        CubeCamera camera(layout);
        camera.setViewSize({600, 600});
        QSet<int> faces;
        for (int frame = 0; frame < 7200 && match.phase() == Phase::Running; ++frame) {
            const Spot head = headSpot(layout.surface(), *match.match().scene().body(0), match.time());
            const QQuaternion before = camera.rotation();
            camera.update({true, head}, kFrame);
            faces.insert(head.face);

            const QVector3D rolled = before.conjugated() * (camera.rotation() * QVector3D(1, 0, 0));
            QVERIFY(frame == 0 || std::abs(qRadiansToDegrees(rolled.y())) < 3);
            const FacePlacement& face = layout.face(head.face);
            QVERIFY(QVector3D::dotProduct(face.normal(),
                                          (camera.position() - face.pointAt(head.at)).normalized()) > 0.15F);
            for (const Heading key : kHeadings) {
                const Heading heading = camera.headingOnFace(head.face, key);
                const QVector2D step =
                    onScreen(camera, face.pointAt(head.at + QVector2D(stepX(heading), stepY(heading)))) -
                    onScreen(camera, face.pointAt(head.at));
                QVERIFY(QVector2D::dotProduct(step.normalized(), QVector2D(stepX(key), -stepY(key))) > 0.3F);
            }
            run(match, 2);
        }
        QCOMPARE(faces.size(), 6);
    }

    void aMapTooLargeToReadIsFollowed() {
        const SurfaceLayout layout(Surface::plane(1024, 1024), false);
        FlatCamera camera(layout);
        camera.setViewSize({600, 600});
        camera.update({}, 0);
        QVERIFY(camera.cellsInView(0).contains(QRect(0, 0, 1024, 1024)));

        const Spot head{0, {900, 100}};
        camera.update({true, head}, 0);
        QVERIFY(camera.cellPixels() >= 16);
        QVERIFY(onScreen(camera, layout.face(0).pointAt(head.at)).length() < 0.3F);
    }

    void aCloselyFollowedHeadStaysClearOfTheCorners() {
        const SurfaceLayout layout(Surface::plane(60, 40), false);
        FlatCamera camera(layout);
        camera.setViewSize({1200, 600});
        const Spot head{0, {0.5F, 0.5F}};
        camera.update({.isFollowing = true, .head = head, .span = 14}, 0);
        const QRectF view = camera.areaInView();
        const QVector3D at = layout.face(0).pointAt(head.at);
        QVERIFY(std::abs(at.x() - view.center().x()) < 0.3 * view.width());
        QVERIFY(std::abs(at.y() - view.center().y()) < 0.3 * view.height());
    }
};

QTEST_GUILESS_MAIN(PlayTest)
#include "play_test.moc"
