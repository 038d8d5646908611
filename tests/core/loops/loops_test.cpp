#include "core/loops/enclosure.h"
#include "core/modes/configure.h"
#include "tests/support/scripted_match.h"
#include "tests/support/space.h"
#include "tests/support/turtle.h"

#include <QTest>

#include <geos_c.h>

#include <cmath>
#include <set>

using namespace coil;
using namespace coil::testing;

namespace {

using Loop = std::vector<Place>;
using Cells = std::set<Cell>;

/// What GEOS takes to be enclosed: every face of the line, once that is cut wherever it meets itself.
class Oracle {
public:
    explicit Oracle(const Loop& loop) {
        GEOSCoordSequence* points = GEOSCoordSeq_create(loop.size() + 1, 2);
        for (unsigned index = 0; index <= loop.size(); ++index)
            GEOSCoordSeq_setXY(points, index, loop[index % loop.size()].x, loop[index % loop.size()].y);
        m_line.reset(GEOSGeom_createLineString(points));
        const Geometry cut(GEOSUnaryUnion(m_line.get()));
        m_faces.reset(GEOSPolygonize(std::array{cut.get()}.data(), 1));
        m_inside.reset(GEOSUnaryUnion(m_faces.get()));
        m_nearLine.reset(GEOSPrepare(m_line.get()));
        m_withinFaces.reset(GEOSPrepare(m_inside.get()));
    }

    int faceCount() const { return GEOSGetNumGeometries(m_faces.get()); }
    bool encloses(Place place) const {
        return GEOSPreparedContains(m_withinFaces.get(), pointAt(place).get());
    }
    double cellsFromLine(Place place) const {
        double distance = 0;
        GEOSPreparedDistance(m_nearLine.get(), pointAt(place).get(), &distance);
        return distance / kUnitsPerCell;
    }

private:
    struct Destroy {
        void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy(geometry); }
        void operator()(const GEOSPreparedGeometry* geometry) const { GEOSPreparedGeom_destroy(geometry); }
    };
    using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;
    using Prepared = std::unique_ptr<const GEOSPreparedGeometry, Destroy>;

    static Geometry pointAt(Place place) { return Geometry(GEOSGeom_createPointFromXY(place.x, place.y)); }

    Geometry m_line;
    Geometry m_faces;
    Geometry m_inside;
    Prepared m_nearLine;
    Prepared m_withinFaces;
};

constexpr int kSide = 30;

Place anywhere(Random& random) {
    return {random.below(kSide * kUnitsPerCell), random.below(kSide * kUnitsPerCell)};
}

/// A head steers for one random place after another, in bends or by sharp corners, and then goes home.
Loop randomLoop(Random& random) {
    const Surface plane = Surface::plane(kSide, kSide);
    const int sharpest = random.below(2) == 0 ? kQuarterTurn / 4 : 2 * kQuarterTurn;
    Loop loop{anywhere(random)};
    for (int goals = 3 + random.below(10); goals >= 0; --goals) {
        const Place goal = goals == 0 ? loop.front() : anywhere(random);
        for (Place head = loop.back(); !areWithin(plane, head, goal, 3 * kUnitsPerCell); head = loop.back()) {
            const Place straight = facing(plane, head, goal);
            head.angle += std::clamp(turnBetween(head.angle, straight.angle), -sharpest, sharpest);
            loop.push_back(
                ahead(plane, head, kUnitsPerCell / 2).value_or(*ahead(plane, straight, kUnitsPerCell / 2)));
        }
    }
    return loop;
}

Cells cellsOf(const Enclosure& inside) {
    Cells cells;
    for (const auto [first, end] : inside.runs())
        for (Cell cell = first; cell < end; ++cell)
            cells.insert(cell);
    return cells;
}

Cells cellsInside(const Surface& surface, const Loop& loop) {
    Enclosure inside(surface);
    inside.surround(loop);
    return cellsOf(inside);
}

/// One of the 24 ways to turn a cube onto itself, named by where it takes the axes.
struct Rotation {
    std::array<Vector, 3> axes;

    Vector operator()(Vector vector) const {
        return plus(plus(plus({}, axes[0], vector[0]), axes[1], vector[1]), axes[2], vector[2]);
    }
    Pose operator()(const FoldedCube& cube, Pose pose) const {
        return cube.poseAt((*this)(cube.pointOf(pose.cell)), (*this)(cube.directionOf(pose)));
    }
    Place operator()(const Surface& surface, const FoldedCube& cube, Place place) const {
        const Place centre = surface.placeOf({surface.cellAt(place)});
        const Pose pose = (*this)(cube, {surface.cellAt(place)});
        const Vector2 offset = turned(Vector2{place.x - centre.x, place.y - centre.y}, indexOf(pose.heading));
        const Place image = surface.placeOf(pose);
        return {image.x + offset.x, image.y + offset.y, image.angle, image.face};
    }
};

std::vector<Rotation> rotations() {
    const std::array<Vector, 6> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
    std::vector<Rotation> all;
    for (const Vector& x : axes)
        for (const Vector& y : axes)
            if (const Vector z{x[1] * y[2] - x[2] * y[1], x[2] * y[0] - x[0] * y[2],
                               x[0] * y[1] - x[1] * y[0]};
                z != Vector{})
                all.push_back({{x, y, z}});
    return all;
}

constexpr int kCubeSide = 11;

Surface smallCube() {
    return Surface::cube(kCubeSide);
}

Turtle onFront(int x, int y) {
    return {smallCube(), smallCube().locate(smallCube().cellOnMap({kCubeSide + x, kCubeSide + y}))};
}

/// The loop, either way round and under each rotation, encloses the cells whose points in space `isInside`.
template <class IsInside>
void compareOnCube(const Loop& loop, std::size_t count, IsInside isInside) {
    const FoldedCube cube(kCubeSide);
    Enclosure inside(smallCube());
    QCOMPARE(rotations().size(), 24U);
    for (const Rotation& rotate : rotations()) {
        Cells expected;
        for (Cell cell = 0; cell < smallCube().cellCount(); ++cell)
            if (isInside(cell, cube.pointOf(cell)))
                expected.insert(rotate(cube, {cell}).cell);
        QCOMPARE(expected.size(), count);
        Loop image;
        for (const Place place : loop)
            image.push_back(rotate(smallCube(), cube, place));
        for (int direction = 0; direction < 2; ++direction, std::ranges::reverse(image)) {
            inside.surround(image);
            QCOMPARE(cellsOf(inside), expected);
            QVERIFY(count == 0 || inside.contains(inside.visualCentre()));
        }
    }
}

Level lassoLevel(const std::vector<std::string>& rows, SettingValues settings,
                 const std::string& mode = "classic") {
    Level level = drawnLevel(rows, std::move(settings), mode);
    switchOnRule(level, "loop-capture");
    return level;
}

} // namespace

class LoopsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { initGEOS(nullptr, nullptr); }
    void cleanupTestCase() { finishGEOS(); }

    void enclosureAgreesWithGeos() {
        const Surface plane = Surface::plane(kSide, kSide);
        Enclosure inside(plane);
        int crossed = 0;
        int enclosed = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed, "loop");
            const Loop loop = randomLoop(random);
            const Oracle oracle(loop);
            inside.surround(loop);
            crossed += oracle.faceCount() > 1;

            const Cells cells = cellsOf(inside);
            double widest = 0;
            for (Cell cell = 0; cell < plane.cellCount(); ++cell) {
                const Place centre = plane.placeOf({cell});
                for (const Place place : {centre, anywhere(random)}) {
                    const bool isEnclosed = oracle.encloses(place);
                    enclosed += isEnclosed;
                    if (inside.contains(place) != isEnclosed)
                        QVERIFY2(oracle.cellsFromLine(place) < 0.01, qPrintable(QString::number(seed)));
                }
                if (oracle.encloses(centre)) {
                    const double clearance = oracle.cellsFromLine(centre);
                    QVERIFY(cells.contains(cell) || clearance < 0.5);
                    widest = std::max(widest, clearance);
                } else {
                    QVERIFY(!cells.contains(cell));
                }
            }
            if (!cells.empty()) {
                QVERIFY(oracle.encloses(inside.visualCentre()));
                QVERIFY(oracle.cellsFromLine(inside.visualCentre()) > widest - 0.75);
            }
        }
        QVERIFY(crossed > 200);
        QVERIFY(enclosed > 50'000);
    }

    /// Heads that graze their own bodies close these all the time. Some double back along their own line.
    void aLoopSmallerThanACellEnclosesNone() {
        for (const Surface& surface : {Surface::plane(6, 6), Surface::torus(6, 6), Surface::cube(6)}) {
            Enclosure inside(surface);
            Random random(1, "sliver");
            for (int trial = 0; trial < 20'000; ++trial) {
                const int grain = trial % 2 == 0 ? 1 : kUnitsPerCell / 4;
                const auto draw = [&](int limit) { return random.below(limit / grain + 1) * grain; };
                const Vector2 corner{draw(5 * kUnitsPerCell), draw(5 * kUnitsPerCell)};
                Loop loop(2 + random.below(4));
                for (Place& place : loop)
                    place = {corner.x + draw(kUnitsPerCell * 3 / 4), corner.y + draw(kUnitsPerCell * 3 / 4)};
                inside.surround(loop);
                QVERIFY2(inside.runs().empty(), qPrintable(QString::number(trial)));
            }
        }
    }

    /// The same loops, laid over a torus's seams, or over an edge of a cube.
    void edgesChangeNothing() {
        const Surface plane = Surface::plane(kSide, kSide);
        Enclosure flat(plane);
        for (const Surface& surface : {Surface::torus(50, 45), Surface::cube(40)}) {
            Enclosure inside(surface);
            const int dy = surface.shape() == Shape::Torus ? 30 : 5;
            const auto moved = [&](Place place) {
                return *surface.shifted(place, 32 * kUnitsPerCell, dy * kUnitsPerCell);
            };
            for (int seed = 0; seed < 100; ++seed) {
                Random random(seed, "loop");
                Loop loop = randomLoop(random);
                flat.surround(loop);
                std::ranges::transform(loop, loop.begin(), moved);
                inside.surround(loop);
                Cells expected;
                for (const Cell cell : cellsOf(flat))
                    expected.insert(surface.cellAt(moved(plane.placeOf({cell}))));
                QCOMPARE(cellsOf(inside), expected);
            }
        }
    }

    void theVisualCentreOfACrescentIsInItsThickestPart() {
        const Surface plane = Surface::plane(24, 24);
        Enclosure inside(plane);
        inside.surround(Turtle(plane, FaceCell{0, 1, 1})
                            .go(20)
                            .right(8)
                            .right(8)
                            .right(5)
                            .left(10)
                            .left(14)
                            .left(18)
                            .right(2)
                            .right(20)
                            .right(18)
                            .line());
        QCOMPARE(plane.locate(plane.cellAt(inside.visualCentre())), (FaceCell{0, 17, 5}));
    }

    void aLoopAlongThePlanesEdgesEnclosesAllTheRest() {
        const Surface plane = Surface::plane(9, 7);
        QCOMPARE(cellsInside(plane, Turtle(plane, FaceCell{}).go(8).right(6).right(8).right(6).line()).size(),
                 35U);
    }

    void aLoopRoundACorner() {
        compareOnCube(onFront(6, 4).go(9).left(9).left(9).line(), 48,
                      [](Cell /*cell*/, Vector point) { return std::ranges::min(point) > 2; });
    }

    void aBeltEnclosesTheSmallerSide() {
        compareOnCube(onFront(0, 4).go(4 * kCubeSide).line(), 121 + 4 * 44,
                      [](Cell /*cell*/, Vector point) { return point[1] > 2; });
    }

    void aBeltRoundTheMiddleEnclosesNeitherSide() {
        compareOnCube(onFront(0, 5).go(4 * kCubeSide).line(), 0,
                      [](Cell /*cell*/, Vector /*point*/) { return false; });
    }

    void aFigureOfEightEnclosesBothItsLobes() {
        const Loop eight = onFront(6, 5).go(8).right(4).right(4).right(8).left(4).left(4).line();
        compareOnCube(eight, 18, [](Cell cell, Vector /*point*/) {
            const int x = smallCube().mapPoint(cell).x - kCubeSide - 10;
            const int y = smallCube().mapPoint(cell).y - kCubeSide - 5;
            return x * y > 0 && std::abs(x) < 4 && std::abs(y) < 4;
        });
    }

    void aSerpentLassoesACornerAtAnyAngleUnderEachRotation() {
        const Surface surface = Surface::cube(24);
        const FoldedCube cube(24);
        const auto onNet = [&](int x, int y) { return surface.cellOnMap({24 + x, 24 + y}); };
        std::string moves;
        for (int bend = 0; bend < 40; ++bend)
            moves += "L..";
        for (const Rotation& rotate : rotations()) {
            Level level = emptyLevel(
                surface, {{"summoning-time", 0}, {"villagers", 0}, {"start-length", 200}}, "blaze");
            level.starts = {rotate(cube, {onNet(21, 6), Heading::East})};
            // One on each face of the corner, and one beyond the loop.
            for (const Cell cell : {onNet(22, 1), onNet(25, 1), onNet(22, -2), onNet(8, 16)})
                level.things.push_back(
                    {.type = "stone-building", .cell = rotate(cube, {cell}).cell, .values = {{"size", 1}}});
            ScriptedMatch game(level);
            game.play(moves);
            QCOMPARE(game.cues(Cue::LoopClosed).back(), std::pair(0, 3));
            QCOMPARE(game.world().scoreOf(0), 3);
        }
    }

    void aLoopRightRoundATorusEnclosesNothing() {
        const Surface torus = Surface::torus(16, 12);
        const FaceCell start{0, 3, 3};
        QCOMPARE(cellsInside(torus, Turtle(torus, start).go(16).line()), Cells{});
        QCOMPARE(cellsInside(torus, Turtle(torus, start, Heading::South).go(12).line()), Cells{});
        QCOMPARE(cellsInside(torus, Turtle(torus, start).go(5).right(6).left(6).left(6).right(5).line()),
                 Cells{});
        const Place slope = facing(Surface::plane(99, 99), {}, {16, 12});
        QCOMPARE(cellsInside(torus, Turtle(torus, slope).go(20).line()), Cells{});

        Level level = emptyLevel(torus, {{"summoning-time", 0}, {"start-length", 60}}, "blaze");
        level.starts = {{0, Heading::East}};
        ScriptedMatch game(level);
        game.play(std::string(100, '.'));
        QCOMPARE(game.cues(Cue::LoopClosed), Cues{});
    }

    void aSnakeCapturesTheFoodInsideAndLives() {
        ScriptedMatch game(lassoLevel({".......", ".>.....", "..**..*", "...*...", ".......", "......."},
                                      {{"start-length", 30}, {"foods", 0}}));
        game.play(">>>vvv<<<^");
        QCOMPARE(game.cues(Cue::LoopClosed), Cues{});
        game.play("^^^");
        QCOMPARE(game.cues(Cue::LoopClosed).size(), 1U);
        QCOMPARE(game.world().scoreOf(0), 3);
        QCOMPARE(game.length() + game.world().snakeOf(0)->growth, 33);
        QCOMPARE(game.picture(), drawn({".A.....", "aaaaa..", ".a..a.*", ".a.oa..", ".aaaa..", "......."}));
    }

    void aCellThatWasCrossedIsTakenUntilBothStrandsHaveLeft() {
        ScriptedMatch game(
            lassoLevel({"........", "........", "....>...", "........", "........", "........"},
                       {{"start-length", 5}, {"foods", 0}}));
        game.play(">v<^^^");
        const Cell crossing = game.world().surface().cellOnMap({4, 2});
        QVERIFY(!game.world().board().isOpen(crossing));
        game.play("<<<");
        QVERIFY(game.world().board().isOpen(crossing));
        QCOMPARE(game.cues(Cue::LoopClosed), Cues{}); // It went round no cell.
    }

    void anotherSnakeStillKills() {
        ScriptedMatch game(lassoLevel({"....>....", ".........", "...^.....", "........."},
                                      {{"start-length", 5}, {"foods", 0}}));
        game.play("..", "..");
        QCOMPARE(game.cues(Cue::Died).size(), 1U);
    }

    void aRibbonCapturesToo() {
        ScriptedMatch game(
            lassoLevel(std::vector<std::string>{"........", "..>.....", "........", "........", "........",
                                                "........"},
                       {{"start-length", 200}, {"food-clearance", 4}}, "glide"),
            [](World& world) { world.placeItem(world.surface().cellOnMap({4, 2}), Figure::Berry, 5); });
        game.play(std::string(20, '>') + std::string(15, 'v') + std::string(20, '<') + std::string(20, '^'));
        QCOMPARE(game.cues(Cue::Ate), (Cues{{0, 5}}));
        QCOMPARE(game.cues(Cue::LoopClosed).size(), 1U);
        QCOMPARE(game.cues(Cue::Died), Cues{});
    }
};

QTEST_APPLESS_MAIN(LoopsTest)
#include "loops_test.moc"
