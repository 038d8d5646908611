#include "core/surface/terrain.h"
#include "tests/support/space.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

constexpr std::array kCubeSides{1, 2, 3, 4, 7, 24, 64};

std::vector<Pose> posesOn(const Surface& surface) {
    std::vector<Pose> poses;
    for (Cell cell = 0; cell < surface.cellCount(); ++cell)
        for (const Heading heading : kHeadings)
            poses.push_back({cell, heading});
    return poses;
}

Terrain floorOf(const Surface& surface, const std::vector<Warp>& warps = {}) {
    return {surface, std::vector<Tile>(surface.cellCount()), warps};
}

} // namespace

class SurfaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStepAndAStepBackReturnToTheStart() {
        for (const int side : kCubeSides) {
            for (const Surface& surface : {Surface::cube(side), Surface::torus(side, side + 1)}) {
                for (const Pose start : posesOn(surface)) {
                    const Pose there = surface.step(start);
                    QCOMPARE(surface.step({there.cell, opposite(there.heading)}),
                             (Pose{start.cell, opposite(start.heading)}));
                }
            }
        }
    }

    void fourSidesOfStepsGoExactlyOnceRoundACube() {
        for (const int side : kCubeSides) {
            const Terrain cube = floorOf(Surface::cube(side));
            for (const Pose start : posesOn(cube.surface())) {
                Pose pose = cube.step(start);
                int steps = 1;
                for (; pose.cell != start.cell && steps <= 4 * side; ++steps)
                    pose = cube.step(pose);
                QCOMPARE(steps, 4 * side);
                QCOMPARE(pose, start);
            }
        }
    }

    void stepsOnACubeAgreeWithItsNetFoldedInSpace() {
        for (const int side : kCubeSides) {
            const Surface cube = Surface::cube(side);
            const FoldedCube space(side);
            for (const Pose from : posesOn(cube)) {
                const Vector forward = space.directionOf(from);
                const Vector down = plus({}, space.normalOf(from.cell), -1);
                const Vector rim = plus(space.pointOf(from.cell), forward);
                QCOMPARE(cube.step(from), space.hasCellAt(plus(rim, forward))
                                              ? space.poseAt(plus(rim, forward), forward)
                                              : space.poseAt(plus(rim, down), down));
            }
        }
    }

    void aTorusWrapsAndAPlaneEnds() {
        const Surface torus = Surface::torus(5, 3);
        const Surface plane = Surface::plane(5, 3);
        for (const Pose from : posesOn(torus)) {
            const int x = from.cell % 5 + stepX(from.heading);
            const int y = from.cell / 5 + stepY(from.heading);
            QCOMPARE(torus.step(from), (Pose{(y + 3) % 3 * 5 + (x + 5) % 5, from.heading}));
            QCOMPARE(plane.step(from).cell, x < 0 || x >= 5 || y < 0 || y >= 3 ? kNoCell : y * 5 + x);
        }
    }

    void aFreePlaceCrossesAnEdgeAsTheCellUnderItDoes() {
        constexpr int kAhead = 700;
        constexpr int kAside = 300;
        constexpr int kSlant = 1234;
        const auto offCentre = [](const Surface& surface, Pose pose) {
            Place place = surface.placeOf(pose);
            place.x += kAhead * stepX(pose.heading) + kAside * stepX(turned(pose.heading, 1));
            place.y += kAhead * stepY(pose.heading) + kAside * stepY(turned(pose.heading, 1));
            place.angle += kSlant;
            return place;
        };
        for (const Surface& surface : {Surface::cube(1), Surface::cube(5), Surface::torus(4, 3)})
            for (const Pose from : posesOn(surface))
                QCOMPARE(surface.shifted(offCentre(surface, from), stepX(from.heading) * kUnitsPerCell,
                                         stepY(from.heading) * kUnitsPerCell),
                         offCentre(surface, surface.step(from)));
        const Surface plane = Surface::plane(2, 2);
        QVERIFY(!plane.shifted(plane.placeOf({0}), -kUnitsPerCell, 0));
    }

    void aFreePlaceThatPassesACornerLandsOnAnotherCellOfThatCorner() {
        const Surface cube = Surface::cube(4);
        const FoldedCube space(4);
        const auto octantOf = [&space](Cell cell) {
            const Vector point = space.pointOf(cell);
            return std::array{point[0] > 0, point[1] > 0, point[2] > 0};
        };
        for (const Pose pose : posesOn(cube)) {
            const Heading right = turned(pose.heading, 1);
            const auto leavesFace = [&](Heading heading) {
                return space.normalOf(cube.step({pose.cell, heading}).cell) != space.normalOf(pose.cell);
            };
            if (!leavesFace(pose.heading) || !leavesFace(right))
                continue;
            const auto place = cube.shifted(cube.placeOf(pose), 2000 * (stepX(pose.heading) + stepX(right)),
                                            2000 * (stepY(pose.heading) + stepY(right)));
            QVERIFY(place && cube.cellAt(*place) != pose.cell);
            QCOMPARE(octantOf(cube.cellAt(*place)), octantOf(pose.cell));
        }
    }

    void theNetHoldsEachCellOnceWithTheFacesInTheirPlaces() {
        const Surface cube = Surface::cube(2);
        std::string faces;
        for (int y = -1; y <= cube.mapHeight(); ++y) {
            for (int x = -1; x <= cube.mapWidth(); ++x) {
                const Cell cell = cube.cellOnMap({x, y});
                faces += cell == kNoCell ? '.' : "FRBLTU"[cube.locate(cell).face];
                QVERIFY(cell == kNoCell || (cube.mapPoint(cell) == MapPoint{x, y}));
            }
        }
        QCOMPARE(faces, ".........."
                        "...TT....."
                        "...TT....."
                        ".LLFFRRBB."
                        ".LLFFRRBB."
                        "...UU....."
                        "...UU....."
                        "..........");
    }

    void aTerrainStepsAsItsSurfaceDoesExceptIntoWarps() {
        for (const Surface& surface : {Surface::plane(6, 4), Surface::torus(6, 4), Surface::cube(2)}) {
            const Terrain terrain = floorOf(surface, {{0, 15}, {5, 20, true}});
            const std::map<Cell, Cell> exits{{0, 15}, {15, 0}, {5, 20}};
            for (const Pose from : posesOn(surface)) {
                Pose expected = surface.step(from);
                if (exits.contains(expected.cell))
                    expected.cell = exits.at(expected.cell);
                QCOMPARE(terrain.step(from), expected);
            }
        }
    }
};

QTEST_APPLESS_MAIN(SurfaceTest)
#include "surface_test.moc"
