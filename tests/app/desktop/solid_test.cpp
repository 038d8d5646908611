#include "app/desktop/graphics.h"
#include "app/desktop/render/view/viewpoint.h"
#include "core/match/random.h"
#include "tests/support/scene_builder.h"

#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QTest>
#include <QtMath>

#include <numeric>
#include <set>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using testing::SceneBuilder;

namespace {

constexpr QSizeF kViewSize(1280, 660);

struct Stage : SceneBuilder {
    explicit Stage(const Surface& shape) : SceneBuilder(shape) {
        set(kStage, {{Field::Theme, static_cast<int>(Theme::Glow)}});
    }

    EntityId snake(Place tail, int length, Figure figure = Figure::Snake, int owner = 1) {
        const EntityId id = spawn(Kind::Body, figure, tail, {{Field::Owner, owner}});
        apply(change::Extend{id, {tail}});
        grow(id, length - 1);
        return id;
    }
    void grow(EntityId id, int nodes) {
        const Entity& body = scene.scene()[id];
        for (int node = 0; node < nodes; ++node)
            apply(change::Extend{id,
                                 {*ahead(surface(), body.place, kUnitsPerCell / lookOf(body).nodesPerCell)}});
    }
    void wall(Place place, Tile tile = Tile::Wall) { apply(change::Paint{surface().cellAt(place), 1, tile}); }
    void draw(float elapsed = 0.1F) { picture.draw(scene, now(), {}, elapsed); }
    void show(Viewpoint& view, int seat = kNoSeat) {
        draw();
        view.setProperty("size", kViewSize);
        view.setProperty("seat", seat);
        view.setFolded(true);
        view.setPicture(&picture);
    }
    /// Lets a camera settle on the first seat, after a drag of so many pixels downwards.
    void follow(Viewpoint& view, const QString& camera, float dragged) {
        view.setProperty(qPrintable(camera), true);
        show(view, 0);
        if (dragged != 0)
            view.drag({0, dragged});
        for (int frame = 0; frame < 2; ++frame)
            draw(2);
    }

    Picture picture;
};

/// How far along a ray it first meets a mesh.
std::optional<float> hitOf(const SolidMesh& mesh, QVector3D from, QVector3D ray, float relief = 1) {
    const auto cornerAt = [&](std::size_t index) {
        const SolidMesh::Vertex& vertex = mesh.vertices()[mesh.indices()[index]];
        return vertex.floor + vertex.lift * relief - from;
    };
    std::optional<float> nearest;
    for (std::size_t first = 0; first < mesh.indices().size(); first += 3) {
        const std::array corners{cornerAt(first), cornerAt(first + 1), cornerAt(first + 2)};
        const QVector3D normal = QVector3D::normal(corners[0], corners[1], corners[2]);
        const float distance = QVector3D::dotProduct(corners[0], normal) / QVector3D::dotProduct(ray, normal);
        bool isInside = distance > 0;
        for (int corner = 0; corner < 3; ++corner)
            isInside &=
                QVector3D::dotProduct(QVector3D::crossProduct(corners[(corner + 1) % 3] - corners[corner],
                                                              ray * distance - corners[corner]),
                                      normal) > -1e-5F;
        if (isInside)
            nearest = std::min(distance, nearest.value_or(distance));
    }
    return nearest;
}

/// Its triangles fall into this many groups that share no vertex.
int piecesOf(const SolidMesh& mesh) {
    std::vector<std::uint32_t> groups(mesh.vertexCount());
    std::iota(groups.begin(), groups.end(), 0);
    for (std::size_t index = 0; index < mesh.indices().size(); ++index)
        std::ranges::replace(groups, std::uint32_t{groups[mesh.indices()[index]]},
                             std::uint32_t{groups[mesh.indices()[index / 3 * 3]]});
    return static_cast<int>(std::set(groups.begin(), groups.end()).size());
}

/// The first tube of a stage alone, seen from straight above a place.
struct LoneTube {
    LoneTube(Stage& stage, SurfaceLayout shape, Place seen) : layout(std::move(shape)) {
        layout.setBevel(0.5F);
        stage.draw();
        const Basis basis = layout.basisAt(seen.face, spotOf(seen).at);
        const ViewVolume volume(layout, basis.origin + basis.up * 200,
                                QQuaternion::fromDirection(basis.up, basis.east), 30, kViewSize);
        std::vector<Shadow> shadows;
        Atlas atlas;
        mesh.removeAll();
        Tube tube = stage.picture.drawing().tubes.at(0);
        tube.studs = Model::Omitted;
        FigureBuilder(mesh, shadows, volume, Detail::Level::Fine, atlas, 20)
            .addTube(tube, stage.scene.scene(), stage.picture.lighting(), stage.now());
    }

    /// Of its back above a place, or 0.
    float heightAt(Place place) const {
        const Basis basis = layout.basisAt(place.face, spotOf(place).at);
        return 2 - hitOf(mesh, basis.origin + basis.up * 2, -basis.up).value_or(2);
    }
    /// Along a straight line of so many cells.
    float lowestFrom(Place start, int cells) const {
        float lowest = 2;
        for (int step = 0; step <= 10 * cells; ++step)
            lowest = std::min(lowest, heightAt(*ahead(layout.surface(), start, step * kUnitsPerCell / 10)));
        return lowest;
    }

    SurfaceLayout layout;
    SolidMesh mesh;
};

/// Plays a budget for two minutes, and returns each level that it took. `timeOf` gives a frame's seconds.
std::vector<Detail::Level> levelsOver(Detail::Level best,
                                      const std::function<float(Detail::Level, float)>& timeOf) {
    FrameBudget budget(best);
    Random random(1, "frames");
    std::vector levels{best};
    for (float now = 0; now < 120;) {
        const float seconds =
            timeOf(budget.most(), now) * (random.below(60) == 0 ? 6 : 0.85F + 0.003F * random.below(100));
        budget.addFrame(seconds);
        now += seconds;
        if (budget.most() != levels.back())
            levels.push_back(budget.most());
    }
    return levels;
}

} // namespace

class SolidTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { configureGraphics(true); }

private Q_SLOTS:
    void aTubeStaysJoinedOverEachEdgeOfTheCubeEitherWay() {
        for (const Figure figure : {Figure::Snake, Figure::Ribbon, Figure::Serpent}) {
            for (std::uint8_t face = 0; face < 6; ++face) {
                for (const Heading heading : kHeadings) {
                    Stage stage(Surface::cube(13));
                    const Place tail = SceneBuilder::at(6, 6, angleOf(heading), face);
                    stage.snake(tail, 10 * lookOf(figure).nodesPerCell + 1, figure);
                    const auto along = [&](int halves) {
                        return *ahead(stage.surface(), tail, halves * kUnitsPerCell / 2);
                    };
                    const LoneTube tube(stage, {stage.surface(), true}, along(13));
                    QCOMPARE(piecesOf(tube.mesh), 1);
                    QVERIFY(tube.lowestFrom(along(10), 4) > 0.9F * tube.heightAt(along(10)));
                    QVERIFY(tube.heightAt(along(10)) > 0.4F && tube.heightAt(along(24)) == 0);
                }
            }
        }
    }

    void aTubeStaysJoinedOverTheSeamsOfADoughnut() {
        for (const Heading heading : kHeadings) {
            Stage stage(Surface::torus(40, 40));
            const Place start = SceneBuilder::at(0, 0, angleOf(opposite(heading)));
            Place tail = *ahead(stage.surface(), start, 7 * kUnitsPerCell);
            tail.angle = angleOf(heading);
            stage.snake(tail, 12);
            SurfaceLayout layout = SurfaceLayout::doughnut(stage.surface());
            layout.setCentre({});
            const LoneTube tube(stage, layout, start);
            QCOMPARE(piecesOf(tube.mesh), 1);
            QVERIFY(tube.lowestFrom(*ahead(stage.surface(), tail, 4 * kUnitsPerCell), 6) > 0.65F);
        }
    }

    void aTubeReachesIntoAWarpAndOutOfItsExitWithNothingBetween() {
        Stage stage(Surface::plane(30, 12));
        const EntityId id = stage.snake(SceneBuilder::at(1, 3), 8); // The entry is at 9, 3.
        stage.apply(change::Extend{id, {.place = SceneBuilder::at(18, 3), .warped = true}});
        stage.grow(id, 4);
        const LoneTube tube(stage, {stage.surface(), false}, SceneBuilder::at(15, 6));
        QCOMPARE(piecesOf(tube.mesh), 2);
        QVERIFY(tube.lowestFrom(SceneBuilder::at(5, 3), 4) > 0.5F);
        QVERIFY(tube.lowestFrom(SceneBuilder::at(18, 3), 4) > 0.5F);
        for (int x = 10; x < 18; ++x)
            QCOMPARE(tube.heightAt(SceneBuilder::at(x, 3)), 0);
    }

    void aTubeTapersBulgesAndKeepsToItsCellsRoundACorner() {
        Stage stage(Surface::plane(20, 12));
        const EntityId id = stage.snake(SceneBuilder::at(1, 3), 7);
        stage.apply(change::Extend{id, {.place = SceneBuilder::at(8, 3), .fed = true}});
        stage.grow(id, 3);
        stage.apply(change::Extend{id, {SceneBuilder::at(11, 4, kQuarterTurn)}});
        stage.grow(id, 3);
        const LoneTube tube(stage, {stage.surface(), false}, SceneBuilder::at(10, 6));
        const auto heightAt = [&](int x, int y) { return tube.heightAt(SceneBuilder::at(x, y)); };
        QVERIFY(heightAt(1, 3) < 0.5F * heightAt(6, 3) && heightAt(8, 3) > 1.2F * heightAt(6, 3));
        QVERIFY(heightAt(11, 3) > 0.5F && heightAt(11, 5) > 0.7F);
        QCOMPARE(heightAt(10, 4) + heightAt(12, 3) + heightAt(11, 2), 0);
    }

    void noRaisedThingHidesTheCellAheadOfAHead_data() {
        QTest::addColumn<Surface>("surface");
        QTest::addColumn<QString>("camera");
        QTest::addColumn<float>("dragged");
        QTest::newRow("slab") << Surface::plane(24, 24) << "folded" << 0.0F;
        QTest::newRow("slab, from as low as can be") << Surface::plane(24, 24) << "folded" << -400.0F;
        QTest::newRow("cube") << Surface::cube(24) << "folded" << 0.0F;
        QTest::newRow("doughnut") << Surface::torus(40, 24) << "doughnut" << 0.0F;
        QTest::newRow("chase on a torus") << Surface::torus(24, 24) << "chases" << 0.0F;
        QTest::newRow("chase on a cube") << Surface::cube(24) << "chases" << 0.0F;
    }
    /// The head is in a lane between walls or snakes, or among tall buildings.
    void noRaisedThingHidesTheCellAheadOfAHead() {
        QFETCH(Surface, surface);
        QFETCH(QString, camera);
        QFETCH(float, dragged);
        for (int trial = 0; trial < 24; ++trial) {
            Stage stage(surface);
            const int inset = trial < 12 ? 11 : 6;
            const Spot head = spotOf(SceneBuilder::at(inset, inset, angleOf(kHeadings[trial % 4])));
            const auto at = [&](float cells, float right) { return placeOf(head.offset(cells, right)); };
            stage.snake(at(-4, 0), 5);
            for (const float side : {-1.0F, 1.0F}) {
                if (trial / 4 % 3 == 0)
                    for (int cell = -3; cell <= 3; ++cell)
                        stage.wall(at(cell, side));
                else if (trial / 4 % 3 == 1)
                    stage.snake(at(-4, side), 9, Figure::Rival, 0);
                else
                    stage.spawn(Kind::Prop, Figure::StoneBuilding, at(1, 3 * side), {{Field::Value, 5}});
            }
            stage.wall(at(2, 0), Tile::Locker);

            Viewpoint view;
            stage.follow(view, camera, dragged);
            SolidView& solid = *view.solid();
            QCOMPARE(solid.rise(), 1);
            const QVector3D cell = view.layout().pointAt(head.offset(1, 0), 0.01F);
            for (const SolidMesh* mesh : {solid.walls(), solid.figures()})
                QVERIFY2(!hitOf(*mesh, cell, (view.eye() - cell).normalized(), solid.relief()),
                         QByteArray::number(trial));
            QVERIFY(hitOf(*solid.walls(), view.layout().pointAt(head.offset(2, 0), 3),
                          -view.layout().basisAt(0, head.offset(2, 0).at).up));
        }
    }

    void noCharacterHidesTheCellAheadOfTheGirl_data() { noRaisedThingHidesTheCellAheadOfAHead_data(); }
    /// A monster stands on each other side of that cell.
    void noCharacterHidesTheCellAheadOfTheGirl() {
        QFETCH(Surface, surface);
        QFETCH(QString, camera);
        QFETCH(float, dragged);
        for (const Figure monster : {Figure::Ghost, Figure::Runner, Figure::Glower, Figure::Hound})
            for (const Heading heading : kHeadings) {
                Stage stage(surface);
                const Spot head = spotOf(SceneBuilder::at(11, 11, angleOf(heading)));
                stage.snake(placeOf(head), 1, Figure::Girl);
                for (const Spot& spot : {head.offset(1, -1), head.offset(2, 0), head.offset(1, 1)})
                    stage.spawn(Kind::Monster, monster, placeOf(spot));

                Viewpoint view;
                stage.follow(view, camera, dragged);
                const SolidMesh& figures = *view.solid()->figures();
                const QVector3D cell = view.layout().pointAt(head.offset(1, 0), 0.01F);
                QVERIFY(!hitOf(figures, cell, (view.eye() - cell).normalized(), view.solid()->relief()));
                for (const Spot& spot : {head, head.offset(2, 0)})
                    QVERIFY(hitOf(figures, view.layout().pointAt(spot, 3),
                                  -view.layout().basisAt(0, spot.at).up));
            }
    }

    void aClickOnTheTopOfAWallPicksThatWallAndNotTheFloorBehind() {
        for (const Surface& surface : {Surface::plane(16, 16), Surface::torus(30, 16), Surface::cube(16)}) {
            Stage stage(surface);
            Viewpoint view;
            view.setDoughnut(true);
            stage.show(view);
            const Place place = SceneBuilder::at(surface.faceWidth() / 2, 9);
            const Basis basis = view.layout().basisAt(0, spotOf(place).at);
            // Just inside the wall's top, on the side that is furthest from the eye.
            const QVector3D toEye = view.eye() - basis.origin;
            const QVector2D away(QVector3D::dotProduct(toEye, basis.east),
                                 QVector3D::dotProduct(toEye, basis.south));
            const QVector3D point =
                view.layout().pointAt({0, spotOf(place).at - away.normalized() * 0.42F}, 0.53F);
            const QVector3D seen = view.rotation().conjugated() * (point - view.eye());
            const float focal = kViewSize.height() / 2 / std::tan(qDegreesToRadians(view.fieldOfView() / 2));
            const QPointF pixel(kViewSize.width() / 2 - focal * seen.x() / seen.z(),
                                kViewSize.height() / 2 + focal * seen.y() / seen.z());
            const auto picked = [&] { return surface.cellAt(placeOf(view.spotAt(pixel).value_or(Spot{}))); };

            QVERIFY(picked() != surface.cellAt(place) && picked() != 0);
            stage.wall(place);
            stage.draw(0);
            QCOMPARE(picked(), surface.cellAt(place));
            QVERIFY(!view.spotAt({1, 1}));
        }
    }

    void eachModelHasAShapeThatFacesOutwards() {
        for (int model = static_cast<int>(Model::Token); model < static_cast<int>(Model::Count); ++model) {
            const ModelMesh& mesh = meshOf(static_cast<Model>(model), Detail::Level::Fine);
            QVERIFY2(!mesh.triangles.empty() && mesh.triangles.size() < 700, QByteArray::number(model));
            for (const auto& [one, two, three] : mesh.triangles) {
                const QVector3D normal = QVector3D::normal(
                    mesh.vertices[one].position, mesh.vertices[two].position, mesh.vertices[three].position);
                QVERIFY2(QVector3D::dotProduct(normal, mesh.vertices[one].normal + mesh.vertices[two].normal +
                                                           mesh.vertices[three].normal) >= 0,
                         QByteArray::number(model));
            }
        }
    }

    void aDyingSnakeBurstsIntoPiecesThatFall() {
        Stage stage(Surface::plane(16, 16));
        const EntityId id = stage.snake(SceneBuilder::at(2, 2), 8);
        Viewpoint view;
        stage.show(view);
        stage.set(id, {{Field::State, static_cast<int>(BodyState::Dying)}});
        const auto highestAfter = [&](int frames) {
            for (int frame = 0; frame < frames; ++frame)
                stage.draw(0.02F);
            return std::ranges::max(stage.picture.drawing().solids, {}, &Sprite::height).height;
        };
        const float atTheTop = highestAfter(16);
        QVERIFY(stage.picture.drawing().tubes.empty() && stage.picture.drawing().solids.size() >= 8);
        QVERIFY(atTheTop > 1 && highestAfter(26) < atTheTop / 2);
    }

    void detailFallsToFlatArtGraduallyAsCellsShrinkAndComesBack() {
        Stage stage(Surface::cube(40));
        stage.snake(SceneBuilder::at(2, 2), 8);
        Viewpoint view;
        stage.show(view);
        for (const float factor : {0.5F, 3.0F}) {
            QCOMPARE(view.solid()->rise(), factor < 1 ? 1 : 0);
            view.zoom(factor);
            for (int frame = 0; frame < 90; ++frame) {
                const float before = view.solid()->rise();
                stage.draw(1 / 60.0F);
                QVERIFY(std::abs(view.solid()->rise() - before) < 0.05F);
            }
            QCOMPARE(view.solid()->rise(), factor < 1 ? 0 : 1);
        }
    }

    void detailDoesNotHuntRoundAnySizeOrLoad() {
        for (int middle = 40; middle < 400; ++middle) {
            Detail bySize;
            Detail byLoad;
            std::vector<std::pair<Detail::Level, Detail::Level>> levels;
            for (int frame = 0; frame < 100; ++frame) {
                const float value = middle * (1 + 0.08F * std::sin(0.5F * frame));
                while (!byLoad.accept(qRound(
                    200 * value * Detail::finenessOf(byLoad.choose(Detail::Level::Fine, 30, value))))) {
                }
                levels.emplace_back(bySize.choose(Detail::Level::Fine, value / 10, 1), byLoad.level());
            }
            QVERIFY(std::ranges::count(levels, levels.back()) > 85);
            QCOMPARE(byLoad.level() == Detail::Level::Fine, middle * 1.08F * 200 <= 40'000);
        }
    }

    void detailDoesNotHuntWithTheTimeOfFrames() {
        using Levels = std::vector<Detail::Level>;
        const auto costing = [](float flat, float fine, float smooth = 0) {
            return [=](Detail::Level level, float) {
                return (level == Detail::Level::FlatArt ? flat
                        : level == Detail::Level::Fine  ? fine
                                                        : smooth) /
                       1000;
            };
        };
        QCOMPARE(levelsOver(Detail::Level::Fine, costing(5, 16.7F)), Levels({Detail::Level::Fine}));
        QCOMPARE(levelsOver(Detail::Level::Fine, costing(5, 30)),
                 Levels({Detail::Level::Fine, Detail::Level::FlatArt}));
        QCOMPARE(levelsOver(Detail::Level::Smooth, costing(5, 12, 40)),
                 Levels({Detail::Level::Smooth, Detail::Level::Fine}));
        // Flat art would be no quicker, so it is not worth having.
        QCOMPARE(levelsOver(Detail::Level::Fine, costing(38, 40)),
                 Levels({Detail::Level::Fine, Detail::Level::FlatArt, Detail::Level::Fine}));
        // Another program takes the processor for a while.
        QCOMPARE(levelsOver(Detail::Level::Fine,
                            [&](Detail::Level level, float now) {
                                return costing(6, 11)(level, now) * (now < 30 ? 3 : 1);
                            }),
                 Levels({Detail::Level::Fine, Detail::Level::FlatArt, Detail::Level::Fine}));
    }

    void aSnakeThatCrossesAnEdgeBreaksTheOutlineOfTheCubeInEitherQuality() {
        QTest::failOnWarning(QRegularExpression(".*"));
        Stage stage(Surface::cube(12));
        stage.picture.setReducedMotion(true);
        stage.snake(SceneBuilder::at(5, 3), 12);
        stage.draw();
        QQmlApplicationEngine engine;
        engine.addImportPath("qrc:/");
        engine.setInitialProperties({{"shown", QVariant::fromValue(&stage.picture)}});
        engine.loadData(R"(import Coil; import QtQuick
            Window {
                required property Picture shown
                width: 600; height: 600; visible: true; color: "black"
                ArenaView { picture: shown; anchors.fill: parent }
            })");
        auto* window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
        QVERIFY(window && QTest::qWaitForWindowExposed(window));
        Viewpoint& view = *window->findChild<Viewpoint*>();
        view.snap(0);
        stage.draw(5);

        std::vector<std::size_t> shades;
        for (const auto quality :
             {Preferences::Quality::Low, Preferences::Quality::High, Preferences::Quality::Low}) {
            view.solid()->setProperty("quality", QVariant::fromValue(quality));
            const QImage seen = window->grabWindow();
            const auto isSnakeBeside = [&](float row) {
                const QPointF pixel = view.camera().pixelOf({0, {12.15F, row}});
                const QColor colour = seen.pixelColor(pixel.toPoint());
                return !view.spotAt(pixel) && colour.red() > 60 && colour.red() > colour.blue();
            };
            QVERIFY(isSnakeBeside(3.5F) && !isSnakeBeside(5.5F) && !isSnakeBeside(1.5F));
            const auto* pixels = reinterpret_cast<const QRgb*>(seen.constBits());
            shades.push_back(std::set(pixels, pixels + seen.sizeInBytes() / 4).size());
        }
        QVERIFY(shades[1] > shades[0] &&
                shades[2] == shades[0]); // Multisampling mixes colours along outlines.
    }
};

QTEST_MAIN(SolidTest)
#include "solid_test.moc"
