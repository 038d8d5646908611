#include "app/desktop/render/cameras/chase_camera.h"
#include "app/desktop/render/cameras/cube_camera.h"
#include "app/desktop/render/cameras/flat_camera.h"
#include "app/desktop/render/cameras/subject.h"
#include "app/desktop/render/cells/visible_ground.h"
#include "app/desktop/render/view/edge_marks.h"
#include "app/desktop/render/view/pointers.h"
#include "core/match/random.h"
#include "tests/support/scene_builder.h"

#include <QTest>
#include <QtMath>

#include <map>

using namespace coil;
using namespace coil::testing;

namespace {

constexpr float kFrame = 1 / 60.0F;

/// A head that turns at random, at the centres of cells, and so takes edges by surprise.
class Wanderer {
public:
    Wanderer(const Surface& surface, float speed, int seed)
        : m_surface(surface), m_speed(speed), m_random(seed, "wanderer"), m_place(SceneBuilder::at(5, 5)) {}

    Camera::Subject nextFrame() {
        for (m_way += m_speed * kFrame; m_way >= 1; m_way -= 1) {
            m_place = *ahead(m_surface, m_place, kUnitsPerCell);
            if (m_random.below(static_cast<int>(m_speed)) == 0)
                m_place.angle += m_random.below(2) == 0 ? kQuarterTurn : -kQuarterTurn;
        }
        return {.isFollowing = true,
                .head = spotOf(*ahead(m_surface, m_place, qRound(m_way * kUnitsPerCell))),
                .speed = m_speed};
    }

private:
    Surface m_surface;
    float m_speed;
    Random m_random;
    Place m_place;
    float m_way = 0;
};

/// How wide a cell looks, from 1 when it is seen from straight above to 0 from the side.
float widthOf(const SurfaceLayout& layout, const Camera& camera, const Spot& spot) {
    const FacePlacement& face = layout.face(spot.face);
    return QVector3D::dotProduct(face.normal(), (camera.position() - face.pointAt(spot.at)).normalized());
}

/// Where a head would be on the next face, if it goes straight on for no more than some cells.
std::optional<Spot> entryWithin(const Surface& surface, const Spot& head, int cells) {
    for (int step = 1; step <= cells; ++step)
        if (const Place place = *ahead(surface, placeOf(head), step * kUnitsPerCell); place.face != head.face)
            return spotOf(place);
    return std::nullopt;
}

/// The direction on screen of a step from a spot.
QVector2D seenWay(const Camera& camera, const Spot& spot) {
    return QVector2D(camera.pixelOf(spot.offset(0.2F, 0)) - camera.pixelOf(spot)).normalized();
}

/// The least and the most of each figure over a run.
class Extremes {
public:
    void note(const std::string& name, float value) {
        auto& [low, high] = m_ranges.try_emplace(name, value, value).first->second;
        low = std::min(low, value);
        high = std::max(high, value);
    }
    float least(const std::string& name) const { return m_ranges.at(name).first; }
    float most(const std::string& name) const { return m_ranges.at(name).second; }
    QByteArray text() const {
        QString all;
        for (const auto& [name, range] : m_ranges)
            all += QString("%1: %2 to %3; ").arg(name.c_str()).arg(range.first).arg(range.second);
        return all.toUtf8();
    }

private:
    std::map<std::string, std::pair<float, float>> m_ranges;
};

} // namespace

class CamerasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFollowingCameraShowsWhatIsComing_data() {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("speed");
        QTest::addColumn<QSizeF>("size");
        QTest::newRow("slow") << 24 << 10 << QSizeF(1088, 664);
        QTest::newRow("fast") << 24 << 20 << QSizeF(1088, 664);
        QTest::newRow("one of eight views") << 24 << 14 << QSizeF(188, 240);
        QTest::newRow("a small cube") << 12 << 8 << QSizeF(1280, 664);
        QTest::newRow("a large cube") << 64 << 32 << QSizeF(1088, 664);
        QTest::newRow("a large cube at full speed") << 64 << 64 << QSizeF(1728, 1024);
    }
    void theFollowingCameraShowsWhatIsComing() {
        QFETCH(int, side);
        QFETCH(int, speed);
        QFETCH(QSizeF, size);
        const SurfaceLayout layout(Surface::cube(side), true);
        Extremes seen;
        QSet<int> faces;
        for (int seed = 1; seed <= 3; ++seed) {
            Wanderer wanderer(layout.surface(), speed, seed);
            CubeCamera camera(layout);
            camera.setViewSize(size);
            camera.update(wanderer.nextFrame(), 0);
            float roll = 0;
            float asSliver = 0;
            for (int frame = 0; frame < 5000; ++frame) {
                const Camera::Subject subject = wanderer.nextFrame();
                const Spot& head = *subject.head;
                const QQuaternion before = camera.rotation();
                camera.update(subject, kFrame);
                faces.insert(head.face);

                const QVector3D back = camera.rotation() * QVector3D(0, 0, 1);
                for (int face = 0; face < 6; ++face)
                    seen.note("degrees from square", qRadiansToDegrees(std::acos(QVector3D::dotProduct(
                                                         back, layout.face(face).normal()))));
                const float rolled = 2 * qRadiansToDegrees((before.conjugated() * camera.rotation()).z());
                seen.note("roll", std::abs(rolled));
                seen.note("change of roll", std::abs(rolled - std::exchange(roll, rolled)));
                seen.note("own face", widthOf(layout, camera, head));
                const QPointF pixel = camera.pixelOf(head);
                seen.note("room round the head", std::min({pixel.x(), pixel.y(), size.width() - pixel.x(),
                                                           size.height() - pixel.y()}) /
                                                     camera.cellPixels());
                if (const auto entry = entryWithin(layout.surface(), head, std::max(side / 8, 2)))
                    seen.note("next face", widthOf(layout, camera, *entry));
                // A hidden face cannot come into view without being narrow for a moment.
                const auto next = entryWithin(layout.surface(), head, side / 2);
                const float width = next ? widthOf(layout, camera, *next) : 1;
                asSliver = width > 0 && width < 0.2F ? asSliver + kFrame : 0;
                seen.note("seconds as a sliver", asSliver);
                for (const Heading key : kHeadings) {
                    const float angle =
                        spotOf({.angle = angleOf(camera.headingOnFace(head.face, key))}).angle;
                    seen.note("keys", QVector2D::dotProduct(seenWay(camera, head.turnedTo(angle)),
                                                            QVector2D(stepX(key), stepY(key))));
                }
            }
            QVERIFY(camera.cellPixels() > 10);
        }
        QCOMPARE(faces.size(), 6);
        QVERIFY2(seen.least("degrees from square") > 20, seen.text());
        QVERIFY2(seen.least("own face") > 0.3F && seen.least("next face") > 0.2F, seen.text());
        QVERIFY2(seen.most("seconds as a sliver") < 0.35F, seen.text());
        QVERIFY2(seen.most("roll") < 1.3F && seen.most("change of roll") < 0.5F, seen.text());
        QVERIFY2(seen.least("room round the head") > 2, seen.text());
        QVERIFY2(seen.least("keys") > 0.3F, seen.text());
    }

    void theChaseCameraStaysBehindTheHead_data() {
        QTest::addColumn<Surface>("surface");
        QTest::newRow("torus") << Surface::torus(20, 14);
        QTest::newRow("cube") << Surface::cube(24);
        QTest::newRow("small cube") << Surface::cube(8);
    }
    void theChaseCameraStaysBehindTheHead() {
        QFETCH(Surface, surface);
        const SurfaceLayout layout(surface, true);
        Wanderer wanderer(surface, 12, 1);
        ChaseCamera camera(layout);
        camera.setViewSize({960, 544});
        Extremes seen;
        Spot last;
        int straight = 0;
        for (int frame = 0; frame < 6000; ++frame) {
            const Camera::Subject subject = wanderer.nextFrame();
            const Spot& head = *subject.head;
            straight = head.face != last.face || head.angle == last.angle ? straight + 1 : 0;
            last = head;
            camera.update(subject, kFrame);
            QVERIFY(QRectF(380, 240, 200, 220).contains(camera.pixelOf(head)));
            QVERIFY(camera.cellsInView(head.face).contains(surface.locate(surface.cellAt(placeOf(head))).x,
                                                           surface.locate(surface.cellAt(placeOf(head))).y));
            seen.note("own face", widthOf(layout, camera, head));
            if (straight < 40)
                continue;
            seen.note("upwards", -seenWay(camera, head).y());
            if (const auto entry = entryWithin(surface, head, 3))
                seen.note("next face", widthOf(layout, camera, *entry));
        }
        QVERIFY2(seen.least("own face") > 0.3F && seen.least("upwards") > 0.6F, seen.text());
        QVERIFY2(!layout.isFolded() || seen.least("next face") > 0.15F, seen.text());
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
        QVERIFY(QLineF(camera.pixelOf(head), {300, 300}).length() < 90);
    }

    void aFollowedHeadStaysClearOfTheCorners() {
        const SurfaceLayout layout(Surface::plane(300, 200), false);
        for (const float span : {0.0F, 14.0F}) {
            FlatCamera camera(layout);
            camera.setViewSize({1000, 600});
            const Spot head{0, {0.5F, 0.5F}};
            camera.update({.isFollowing = true, .head = head, .span = span}, 0);
            QVERIFY(QRectF(300, 180, 400, 240).contains(camera.pixelOf(head)));
        }
    }

    void aSharedViewOfTheDarkHoldsEveryone() {
        for (const int apart : {1, 15, 50}) {
            SceneBuilder built(Surface::plane(60, 40));
            built.set(kStage, {{Field::Light, 5}});
            for (const int seat : {0, 1}) {
                const Place place = SceneBuilder::at(4 + seat * apart, 6 + seat * apart / 2);
                built.apply(change::Extend{
                    built.spawn(Kind::Body, Figure::Girl, place, {{Field::Owner, seat + 1}}), {place}});
            }
            Picture picture;
            picture.draw(built.scene, 1, {}, 0);
            const SurfaceLayout layout(built.surface(), false);
            FlatCamera camera(layout);
            camera.setViewSize({900, 600});
            camera.update(subjectOf(picture, kNoSeat, false, {900, 600}), 0);
            QVERIFY(camera.cellPixels() > (apart == 1 ? 35 : 14));
            for (const int seat : {0, 1})
                QVERIFY(QRectF(50, 50, 800, 500).contains(camera.pixelOf(*picture.headOf(seat))));
        }
    }

    void pointersLeadToWhatIsHiddenButNotThroughTheDark() {
        SceneBuilder built(Surface::cube(16));
        built.serpent(SceneBuilder::at(8, 8));
        built.spawn(Kind::Item, Figure::Orb, SceneBuilder::at(10, 8));
        built.spawn(Kind::Item, Figure::Orb, SceneBuilder::at(6, 8, 0, 3)); // on the left face
        const Place below = SceneBuilder::at(8, 5, 0, 5);
        built.apply(change::Extend{built.spawn(Kind::Body, Figure::Snake, below), {below}});
        Picture picture;
        const SurfaceLayout layout(built.surface(), true);
        CubeCamera camera(layout);
        camera.setViewSize({800, 800});
        const auto pointers = [&] {
            picture.draw(built.scene, 1, {}, 0);
            camera.update({true, picture.headOf(0)}, 0);
            return pointersFor(picture, camera, {800, 800}, 0);
        };

        const std::vector<SightPointer> lit = pointers();
        QCOMPARE(lit.size(), 2);
        QVERIFY(!lit[0].isSnake && lit[1].isSnake);
        QVERIFY(QLineF(lit[0].pixel, camera.pixelOf({0, {0, 8.5F}})).length() < 20);
        QVERIFY(std::abs(lit[0].degrees) > 150);
        QVERIFY(QLineF(lit[1].pixel, camera.pixelOf({0, {8.5F, 16}})).length() < 20);

        built.set(kStage, {{Field::Light, 3}});
        QCOMPARE(pointers().size(), 0);
    }

    void edgesOfTheNetThatJoinAreMarkedAlike() {
        const SurfaceLayout cube(Surface::cube(20), true);
        const Sprites marks = edgeMarksOf(cube.surface());
        const auto onEdge = [&](const Sprite& mark) {
            const QVector2D at(std::clamp(mark.spot.at.x(), 0.0F, 20.0F),
                               std::clamp(mark.spot.at.y(), 0.0F, 20.0F));
            return cube.face(mark.spot.face).pointAt(at);
        };
        QCOMPARE(marks.size(), 14 * 7);
        for (const Sprite& mark : marks) {
            const auto isTwin = [&](const Sprite& other) {
                return other.spot.face != mark.spot.face &&
                       onEdge(other).distanceToPoint(onEdge(mark)) < 0.01F &&
                       other.image.index() == mark.image.index() && other.tint == mark.tint &&
                       qFuzzyCompare(other.size, mark.size);
            };
            QCOMPARE(std::ranges::count_if(marks, isTwin), 1);
            const MapPoint origin = cube.surface().mapOrigin(mark.spot.face);
            QCOMPARE(cube.surface().cellOnMap(
                         {origin.x + qFloor(mark.spot.at.x()), origin.y + qFloor(mark.spot.at.y())}),
                     kNoCell);
        }
        QVERIFY(edgeMarksOf(Surface::plane(20, 20)).empty());
    }

    void girlsOnOneTileStandApart() {
        for (const int girls : {2, 4, 8}) {
            SceneBuilder built(Surface::plane(9, 9));
            const Place tile = SceneBuilder::at(4, 4);
            for (int seat = 0; seat < girls; ++seat)
                built.apply(change::Extend{
                    built.spawn(Kind::Body, Figure::Girl, tile, {{Field::Owner, seat + 1}}), {tile}});
            Picture picture;
            picture.draw(built.scene, 1, {}, 0);
            Sprites heads = picture.drawing().sprites;
            std::erase_if(heads, [](const Sprite& sprite) {
                return sprite.image.index() != SpriteImage("haunt/girl_head").index();
            });
            QCOMPARE(std::ssize(heads), girls);
            for (const Sprite& head : heads)
                for (const Sprite& other : heads)
                    QVERIFY(&head == &other ||
                            head.spot.at.distanceToPoint(other.spot.at) > 0.5F * head.size);
        }
    }

    void aRibbonIsOnePieceRoundCornersAndOverEdges() {
        for (const Surface& surface : {Surface::cube(6), Surface::torus(7, 5)}) {
            SceneBuilder built(surface);
            Random random(1, "ribbon");
            Place head = SceneBuilder::at(2, 2);
            const EntityId ribbon = built.spawn(Kind::Body, Figure::Ribbon, head, {{Field::Owner, 1}});
            for (int block = 0; block < 600; ++block) {
                built.apply(change::Extend{ribbon, {head}});
                head.angle += block % 17 == 16 ? (random.below(2) == 0 ? kQuarterTurn : -kQuarterTurn) : 0;
                head = *ahead(surface, head, kUnitsPerCell / kBlocksPerCell);
            }
            Picture picture;
            picture.draw(built.scene, 1, {}, 0);
            const std::vector<Bone>& strips = picture.drawing().strips;
            QCOMPARE(strips.back().front.vertebra, 0);
            QVERIFY(strips.front().back.vertebra >= 599);
            QVERIFY(std::ranges::any_of(strips, [](const Bone& strip) { return strip.front.bank > 0.9F; }));
            for (std::size_t index = 1; index < strips.size(); ++index) {
                const Bone& strip = strips[index];
                const Bone& before = strips[index - 1];
                QCOMPARE(strip.back.vertebra, before.front.vertebra);
                QVERIFY(wayBetween(surface, placeOf({strip.face, strip.back.at}),
                                   placeOf({before.face, before.front.at}))
                            .isShorterThan(8));
                QVERIFY(strip.front.at.distanceToPoint(strip.back.at) * kBlocksPerCell <
                        strip.back.vertebra - strip.front.vertebra + 0.5F);
            }
        }
    }

    void aVastMapUploadsLittleMoreThanIsInViewAndSeldomMovesThat() {
        const Surface surface = Surface::plane(1024, 1024);
        const SurfaceLayout layout(surface, false);
        FlatCamera camera(layout);
        camera.setViewSize({1280, 720});
        QRect texels;
        int moves = 0;
        for (int step = 5; step < 1020; ++step) {
            camera.update({.isFollowing = true, .head = spotOf(SceneBuilder::at(step, step)), .speed = 10},
                          0.1F);
            const QRect before = std::exchange(texels, texelsInView(layout, camera, texels));
            moves += before != texels;
            QVERIFY(texels.contains(camera.cellsInView(0) & QRect(0, 0, 1024, 1024)));
            QVERIFY(texels.width() * texels.height() < surface.cellCount() / 16);
        }
        QVERIFY(moves > 10 && moves < 100);
    }
};

QTEST_GUILESS_MAIN(CamerasTest)
#include "cameras_test.moc"
