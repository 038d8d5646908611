#include "app/desktop/graphics.h"
#include "app/desktop/render/view/minimap.h"
#include "app/desktop/render/view/viewpoint.h"
#include "app/game/live_match.h"
#include "app/game/match_options.h"
#include "app/storage/level_library.h"
#include "tests/support/allocations.h"
#include "tests/support/scene_builder.h"

#include <QPainter>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTest>
#include <QtEndian>

#include <set>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using testing::SceneBuilder;

Q_DECLARE_METATYPE(coil::Surface)

namespace {

constexpr float kFrameSeconds = 1.0F / 60;

/// A staged scene with all that shows it.
struct Shown : SceneBuilder {
    using SceneBuilder::SceneBuilder;

    void draw(std::span<const change::Effect> effects = {}) {
        frame.update(scene);
        picture.draw(scene, now(), effects, kFrameSeconds);
    }
    void drawAt(Tick tick) {
        goTo(tick);
        draw();
    }
    EntityId cottage(Place centre) {
        return spawn(Kind::Prop, Figure::WoodenBuilding, centre, {{Field::Value, 3}});
    }
    EntityId dropTail(EntityId serpent, int vertebrae) {
        const EntityId tail = spawn(Kind::Body, Figure::BrokenTail, {},
                                    {{Field::Owner, 1},
                                     {Field::State, static_cast<int>(BodyState::Dying)},
                                     {Field::Until, ticksIn(6000)}});
        apply(change::Split{serpent, tail, vertebrae});
        return tail;
    }

    Rgb ledAt(Place place) const { return frame.pixels()[surface().cellAt(place)]; }
    int heatAt(Place place) const {
        return picture.drawing().fire.texture().texels[surface().cellAt(place)][0];
    }
    bool shows(const char* image) const {
        const auto matches = [wanted = SpriteImage(image)](const Sprite& sprite) {
            return sprite.image.index() == wanted.index();
        };
        return std::ranges::any_of(picture.drawing().sprites, matches) ||
               std::ranges::any_of(picture.drawing().floorSprites, matches);
    }

    Frame frame;
    Picture picture;
};

/// In cells, from a place to the middle line of a bone.
float distanceTo(const Surface& surface, Place place, const Bone& bone) {
    const QVector2D point =
        spotOf(seenFrom(surface, placeOf({bone.face, (bone.front.at + bone.back.at) / 2}), place)).at;
    const QVector2D along = bone.front.at - bone.back.at;
    const float share = QVector2D::dotProduct(point - bone.back.at, along) / along.lengthSquared();
    return point.distanceToPoint(bone.back.at + along * std::clamp(share, 0.0F, 1.0F));
}

void follow(Viewpoint& view, Picture& picture) {
    view.setProperty("size", QSizeF(1280, 664));
    view.setProperty("seat", 0);
    view.setPicture(&picture);
    view.setFolded(picture.isCube());
}

/// The percentage of a flat view that its ground meshes cover, leaving aside the slivers by which they
/// overlap.
int groundInView(Viewpoint& view) {
    const QRectF area = view.camera().areaInView();
    double covered = 0;
    for (const QQuick3DGeometry* mesh : {view.bareGround(), view.emptyGround(), view.busyGround()}) {
        const QByteArray bytes = mesh->vertexData();
        const auto corner = [&](qsizetype vertex) {
            return QPointF(qFromUnaligned<QVector2D>(bytes.constData() + vertex * mesh->stride()).toPoint());
        };
        for (qsizetype first = 0; first < bytes.size() / mesh->stride(); first += 4) {
            const QRectF seen = QRectF(corner(first), corner(first + 2)).normalized() & area;
            covered += seen.width() * seen.height();
        }
    }
    return qRound(100 * covered / (area.width() * area.height()));
}

QImage painted(Minimap& minimap) {
    QImage image(minimap.size().toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    minimap.paint(&painter);
    return image;
}

} // namespace

class TownPictureTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(false); }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void aSpinePassesThroughEachVertebraWithFewBones_data() {
        QTest::addColumn<Surface>("surface");
        QTest::newRow("plane") << Surface::plane(1000, 1000);
        QTest::newRow("torus") << Surface::torus(50, 40);
        QTest::newRow("cube") << Surface::cube(30);
    }
    void aSpinePassesThroughEachVertebraWithFewBones() {
        QFETCH(Surface, surface);
        Shown shown(surface);
        const EntityId serpent =
            shown.serpent(SceneBuilder::at(surface.faceWidth() / 2, surface.faceHeight() / 2, 3000));
        QRandomGenerator random(1);
        for (int bend = 0; bend < 8; ++bend) {
            shown.crawl(serpent, 80);
            shown.crawl(serpent, 20, random.bounded(-2500, 2500));
        }
        shown.draw();

        const Trail& trail = shown.scene.scene()[serpent].trail;
        const std::span<const Bone> bones = shown.picture.drawing().bones;
        QVERIFY(std::ssize(bones) < trail.size() / 2);
        float next = trail.size() - 1;
        for (const Bone& bone : bones) {
            QCOMPARE(bone.back.vertebra, std::exchange(next, bone.front.vertebra));
            for (int vertebra = qRound(bone.front.vertebra); vertebra <= qRound(bone.back.vertebra);
                 ++vertebra)
                QVERIFY(distanceTo(surface, trail.at(trail.headSerial() - vertebra).place, bone) < 0.06F);
            // Neither end is twisted, even where the bone crosses an edge.
            const QVector2D along = (bone.front.at - bone.back.at).normalized();
            for (const Joint& joint : {bone.front, bone.back})
                QVERIFY(QVector2D::dotProduct(joint.side.normalized(), {-along.y(), along.x()}) > 0.9F);
        }
        QCOMPARE(next, 0);
    }

    void noBoneBridgesTheGapToATailThatWasTakenBack() {
        Shown shown(Surface::plane(100, 100));
        const EntityId serpent = shown.serpent(SceneBuilder::at(5, 5));
        const EntityId tail = shown.serpent(SceneBuilder::at(5, 60));
        shown.crawl(serpent, 40);
        shown.crawl(tail, 40);
        shown.apply(change::Join{serpent, tail});
        shown.draw();
        float length = 0;
        for (const Bone& bone : shown.picture.drawing().bones)
            length += bone.front.at.distanceToPoint(bone.back.at);
        QCOMPARE(qRound(length), 80 / kVertebraePerCell);
    }

    void aDroppedTailFades() {
        Shown shown(Surface::plane(40, 10));
        const EntityId serpent = shown.serpent(SceneBuilder::at(2, 5));
        shown.crawl(serpent, 60);
        shown.dropTail(serpent, 30);
        float opacity = 1;
        int red = 255;
        for (int second = 1; second < 6; ++second) {
            shown.drawAt(second * kTicksPerSecond);
            const float fainter = shown.picture.drawing().bones.front().flames.w();
            const int dimmer = shown.ledAt(SceneBuilder::at(6, 5)).red;
            QVERIFY(fainter > 0 && fainter < std::exchange(opacity, fainter));
            QVERIFY(dimmer > 0 && dimmer < std::exchange(red, dimmer));
        }
    }

    void fireFloodsALoopFromItsCentreAndLeavesRuins() {
        Shown shown(Surface::plane(60, 60));
        const Place centre = SceneBuilder::at(30, 30);
        const Place near = SceneBuilder::at(33, 30);
        const Place far = SceneBuilder::at(30, 48);
        const Place outside = SceneBuilder::at(30, 52);
        const EntityId cottage = shown.cottage(SceneBuilder::at(13, 30));
        shown.draw();
        const Rgb standing = shown.ledAt(SceneBuilder::at(13, 30));
        shown.burn(centre, 20);
        shown.raze(cottage);

        shown.drawAt(ticksIn(300));
        QVERIFY(shown.heatAt(near) > 100 && shown.ledAt(near).red > 200);
        QVERIFY(shown.heatAt(far) == 0 && shown.ledAt(far) == Rgb{});
        QVERIFY(!shown.shows("blaze/timber_ruin") && shown.ledAt(SceneBuilder::at(13, 30)) == standing);
        shown.drawAt(ticksIn(850));
        QVERIFY(shown.heatAt(far) > shown.heatAt(near) && shown.ledAt(far).red > 200);
        QVERIFY(shown.heatAt(outside) == 0 && shown.ledAt(outside) == Rgb{});
        QVERIFY(shown.shows("blaze/timber_ruin"));

        shown.drawAt(ticksIn(20'000));
        shown.draw();
        QVERIFY(shown.picture.drawing().fire.rects().empty() && shown.ledAt(far) == Rgb{});
        QVERIFY(shown.shows("blaze/timber_ruin") && !shown.shows("blaze/flame"));
        QVERIFY(shown.ledAt(SceneBuilder::at(13, 30)) != Rgb{} &&
                shown.ledAt(SceneBuilder::at(13, 30)).red < standing.red / 4);
    }

    void theWindowShowsASpineAndItsFireWhereTheyAre_data() {
        QTest::addColumn<Surface>("surface");
        QTest::newRow("near") << Surface::plane(24, 24);
        QTest::newRow("far") << Surface::plane(90, 90);
        QTest::newRow("over a cube's edge") << Surface::cube(24);
    }
    void theWindowShowsASpineAndItsFireWhereTheyAre() {
        QFETCH(Surface, surface);
        Shown shown(surface);
        const bool isCube = surface.shape() == Shape::Cube;
        const auto at = [&](int x, int y) {
            return *surface.shifted(SceneBuilder::at(isCube ? 20 : 8, 0), x * kUnitsPerCell,
                                    y * kUnitsPerCell);
        };
        shown.crawl(shown.serpent(at(-6, 2)), 40);
        shown.draw();
        QQmlApplicationEngine engine;
        engine.addImportPath("qrc:/");
        engine.setInitialProperties({{"shown", QVariant::fromValue(&shown.picture)}});
        engine.loadData(R"(import Coil; import QtQuick
            Window {
                required property Picture shown
                width: 600; height: 600; visible: true
                ArenaView { picture: shown; anchors.fill: parent }
            })");
        auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
        QVERIFY(window && QTest::qWaitForWindowExposed(window));
        const auto isWarm = [&](Place place) {
            const QPointF pixel = window->findChild<Viewpoint*>()->camera().pixelOf(spotOf(place));
            const QColor seen = window->grabWindow().pixelColor(pixel.toPoint());
            return seen.red() > seen.blue();
        };

        QVERIFY(isWarm(at(0, 2)) && isWarm(at(7, 2)));
        QVERIFY(!isWarm(at(1, 12)) && !isWarm(at(7, 12)));
        shown.burn(at(4, 12), 6);
        shown.drawAt(ticksIn(600));
        QVERIFY(isWarm(at(1, 12)) && isWarm(at(7, 12)) && !isWarm(at(1, 21)));
    }

    void ledsAreRightAtEachStepOfAMatchAndAfterAJumpBack() {
        const MatchOptions options{.seed = 1, .settings = {"villagers=40", "start-length=150"}};
        LiveMatch match(makeSetup(openLevel("millbrook"), options, 0));
        const auto isRight = [](const Frame& frame, const Scene& scene) {
            IndexedScene indexed;
            indexed.jumpTo(scene);
            Frame fresh;
            fresh.update(indexed);
            return std::ranges::equal(frame.pixels(), fresh.pixels());
        };
        Frame frame;
        std::vector<Scene> scenes;
        for (int step = 0; step < 400; ++step) {
            match.advance(std::chrono::milliseconds(100));
            frame.update(match.indexedScene());
            match.markShown();
            QVERIFY(isRight(frame, scenes.emplace_back(match.scene())));
        }
        QVERIFY(scenes.back().stage()[Field::Progress] > 0);
        IndexedScene jumping = match.indexedScene();
        for (auto index = std::ssize(scenes) - 1; index >= 0; index -= 7) {
            jumping.jumpTo(scenes[index]);
            frame.update(jumping);
            jumping.markDrawn();
            QVERIFY(isRight(frame, scenes[index]));
        }
    }

    void fireHidesNeitherWallsNorGridSnakes() {
        Shown shown(Surface::plane(20, 20));
        shown.apply(change::Paint{shown.surface().cellAt(SceneBuilder::at(9, 10)), 1, Tile::Wall});
        shown.apply(change::Extend{shown.spawn(Kind::Body, Figure::Snake, {}), {SceneBuilder::at(11, 10)}});
        shown.draw();
        const Rgb wall = shown.ledAt(SceneBuilder::at(9, 10));
        const Rgb snake = shown.ledAt(SceneBuilder::at(11, 10));
        shown.burn(SceneBuilder::at(10, 10), 5);
        shown.drawAt(ticksIn(400));
        QVERIFY(shown.heatAt(SceneBuilder::at(10, 10)) > 0);
        QCOMPARE(shown.heatAt(SceneBuilder::at(9, 10)) + shown.heatAt(SceneBuilder::at(11, 10)), 0);
        QVERIFY(shown.ledAt(SceneBuilder::at(9, 10)) == wall &&
                shown.ledAt(SceneBuilder::at(11, 10)) == snake);
    }

    void withReducedMotionALoopGlowsEvenlyAndNothingShakes() {
        for (const bool reducesMotion : {false, true}) {
            Shown shown(Surface::plane(60, 60));
            shown.picture.setReducedMotion(reducesMotion);
            shown.burn(SceneBuilder::at(30, 30), 20);
            shown.drawAt(ticksIn(200));
            QCOMPARE(shown.heatAt(SceneBuilder::at(30, 30)) == shown.heatAt(SceneBuilder::at(30, 48)),
                     reducesMotion);
            QCOMPARE(shown.picture.drawing().shake == 0, reducesMotion);
            QCOMPARE(shown.picture.drawing().sprites.empty(), reducesMotion);
        }
    }

    void aVillagerIsSeenToWindUp() {
        Shown shown(Surface::plane(20, 20));
        const EntityId villager = shown.spawn(Kind::Actor, Figure::Villager, SceneBuilder::at(5, 5));
        shown.draw();
        QVERIFY(shown.shows("blaze/villager") && !shown.shows("blaze/chevron"));
        shown.set(villager, {{Field::State, static_cast<int>(VillagerState::WindingUp)},
                             {Field::Until, kTicksPerSecond}});
        int blinks = 0;
        for (Tick tick = 1; tick < kTicksPerSecond; ++tick) {
            const Rgb before = shown.ledAt(SceneBuilder::at(5, 5));
            shown.drawAt(tick);
            blinks += before != kIceColour && shown.ledAt(SceneBuilder::at(5, 5)) == kIceColour;
            QVERIFY(shown.shows("blaze/villager_throwing") && shown.shows("blaze/chevron"));
        }
        QCOMPARE(blinks, 3);
    }

    void eachStateOfASerpentHasAColourOfItsOwn() {
        Shown shown(Surface::plane(20, 20));
        shown.crawl(shown.serpent(SceneBuilder::at(2, 5)), 20);
        shown.spawn(Kind::Ability, Figure::Charge, {}, {{Field::Owner, 1}, {Field::ActiveUntil, 30}});
        shown.spawn(Kind::Ability, Figure::Parry, {}, {{Field::Owner, 1}, {Field::ActiveUntil, 20}});
        shown.set(shown.player, {{Field::FrozenUntil, 10}});
        std::set<QRgb> colours;
        for (const Tick tick : {5, 15, 25, 35}) {
            shown.drawAt(tick);
            const Rgb led = shown.ledAt(SceneBuilder::at(6, 5));
            colours.insert(qRgb(led.red, led.green, led.blue));
            QCOMPARE(shown.shows("blaze/ice_block"), tick == 5);
            QCOMPARE(shown.shows("blaze/fire_ring"), tick == 15);
        }
        QCOMPARE(colours.size(), 4);
    }

    void theWitchSummonsTheSkullAndThenItsSpine() {
        Shown shown(Surface::plane(40, 20));
        shown.crawl(shown.serpent(SceneBuilder::at(2, 10)), 30);
        shown.spawn(Kind::Prop, Figure::Witch, SceneBuilder::at(20, 5), {{Field::Until, 100}});
        const auto spineAt = [&shown](Tick tick) {
            shown.drawAt(tick);
            return shown.picture.drawing().bones.empty()
                       ? 0
                       : shown.picture.drawing().bones.front().back.vertebra;
        };
        QVERIFY(spineAt(10) == 0 && shown.shows("blaze/witch") && !shown.shows("blaze/skull"));
        QVERIFY(spineAt(48) == 0 && shown.shows("blaze/skull"));
        QVERIFY(spineAt(70) > 5 && spineAt(70) < 25);
        QCOMPARE(spineAt(100), 30);
    }

    void theCameraPullsBackSmoothlyAsTheSerpentGrows_data() {
        QTest::addColumn<Surface>("surface");
        QTest::newRow("flat") << Surface::plane(300, 300);
        QTest::newRow("cube") << Surface::cube(96);
    }
    void theCameraPullsBackSmoothlyAsTheSerpentGrows() {
        QFETCH(Surface, surface);
        Shown shown(surface);
        const EntityId serpent =
            shown.serpent(SceneBuilder::at(surface.faceWidth() / 2, surface.faceHeight() / 2));
        shown.crawl(serpent, 20, 2000);
        shown.draw();
        Viewpoint view;
        follow(view, shown.picture);
        QVERIFY(view.isCropped());
        const float close = view.camera().cellPixels();

        shown.crawl(serpent, 1000, 2000);
        for (int frame = 0; frame < 200; ++frame) {
            const float before = view.camera().cellPixels();
            shown.draw();
            QVERIFY(view.camera().cellPixels() < before && view.camera().cellPixels() > 0.93F * before);
        }
        QVERIFY(view.camera().cellPixels() < close / 2);
        QVERIFY(QRectF(400, 200, 480, 264).contains(view.camera().pixelOf(*shown.picture.headOf(0))));
    }

    void theViewStaysWideWhileADroppedTailCanBeTakenBack() {
        Shown shown(Surface::torus(100, 100));
        const EntityId serpent = shown.serpent(SceneBuilder::at(2, 5));
        shown.crawl(serpent, 500);
        shown.draw();
        const float wide = shown.picture.spanFor(0);
        const EntityId tail = shown.dropTail(serpent, 480);
        shown.draw();
        QCOMPARE(shown.picture.spanFor(0), wide);
        shown.apply(change::Remove{tail});
        shown.draw();
        QVERIFY(shown.picture.spanFor(0) < wide / 2);
    }

    void theViewGlidesOverTheEdgesOfATorus() {
        Shown shown(Surface::torus(90, 60));
        const EntityId serpent = shown.serpent(SceneBuilder::at(70, 45, kQuarterTurn / 2));
        shown.draw();
        Viewpoint view;
        follow(view, shown.picture);
        const auto pixelOfHead = [&] { return QVector2D(view.camera().pixelOf(*shown.picture.headOf(0))); };
        for (int step = 0; step < 100; ++step) {
            const QVector2D before = pixelOfHead();
            shown.crawl(serpent, 1);
            shown.apply(change::Trim{serpent, 1});
            shown.draw();
            QVERIFY(pixelOfHead().distanceToPoint(before) < view.camera().cellPixels());
            QCOMPARE(groundInView(view), 100);
        }
    }

    void theMinimapShowsWhatStillStands() {
        Shown shown(Surface::plane(76, 76));
        shown.cottage(SceneBuilder::at(10, 10));
        const EntityId doomed = shown.cottage(SceneBuilder::at(60, 60));
        shown.draw();
        Minimap minimap;
        minimap.setPicture(&shown.picture);
        const QImage before = painted(minimap);
        shown.raze(doomed);
        shown.draw();
        const QImage after = painted(minimap);
        const QRgb floor = before.pixel(76, 76);
        QVERIFY(before.pixel(21, 21) != floor && before.pixel(121, 121) != floor);
        QVERIFY(after.pixel(21, 21) != floor && after.pixel(121, 121) == floor);
    }

    void particlesComeFromAPool() {
        Particles particles;
        particles.play({.form = Spark::Form::Scatter, .count = 1}, {});
        const auto before = testing::allocations;
        particles.play({.form = Spark::Form::Scatter, .count = 100'000}, {});
        QCOMPARE(testing::allocations, before);
        Sprites sprites;
        particles.addTo(sprites);
        QCOMPARE(sprites.size(), Particles::kPoolSize);
    }
};

QTEST_MAIN(TownPictureTest)
#include "town_picture_test.moc"
