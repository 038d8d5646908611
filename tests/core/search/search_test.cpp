#include "core/rules/haunt/monsters/router.h"
#include "core/search/a_star.h"
#include "core/search/breadth_first.h"
#include "core/search/region_graph.h"
#include "core/search/sight.h"
#include "tests/support/drawn.h"

#include <QTest>

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <set>

using namespace coil;
using namespace coil::testing;

namespace {

/// The graph of a level's open cells, made from the surface and the list of warps alone, and searched by
/// Boost.
class Oracle {
public:
    Oracle(const Level& level, const OpenCells& open) {
        std::map<Cell, Cell> jumps;
        for (const Warp& warp : level.warps) {
            jumps[warp.from] = warp.to;
            if (!warp.oneWay)
                jumps[warp.to] = warp.from;
        }
        std::vector<std::pair<Cell, Cell>> edges;
        for (Cell cell = 0; cell < level.surface.cellCount(); ++cell) {
            for (const Heading heading : kHeadings) {
                const Cell beside = level.surface.step({cell, heading}).cell;
                if (const Cell next = jumps.contains(beside) ? jumps[beside] : beside; open.contains(next))
                    edges.emplace_back(cell, next);
            }
        }
        m_graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), level.surface.cellCount());
    }

    /// -1 where there is no way.
    std::vector<int> stepsFrom(Cell start) const {
        std::vector<int> steps(num_vertices(m_graph), -1);
        std::vector<boost::default_color_type> colours(steps.size());
        steps[start] = 0;
        boost::breadth_first_search(m_graph, start,
                                    boost::visitor(boost::make_bfs_visitor(boost::record_distances(
                                                       steps.data(), boost::on_tree_edge())))
                                        .color_map(colours.data()));
        return steps;
    }

    bool isWalk(std::span<const Cell> cells) const {
        const auto isGap = [this](std::size_t from, std::size_t to) {
            return !edge(from, to, m_graph).second;
        };
        return std::ranges::adjacent_find(cells, isGap) == cells.end();
    }

private:
    using Graph = boost::compressed_sparse_row_graph<>;
    Graph m_graph;
};

/// Scattered walls, bars or a lattice of pillars, from none to so many that most cells are cut off.
Level randomLevel(Random& random, Shape shape, int maxSide, int maxWarps) {
    const auto side = [&](int least) { return least + random.below(maxSide - least + 1); };
    const int width = side(shape == Shape::Plane ? 1 : 3);
    Level level = emptyLevel(shape == Shape::Cube    ? Surface::cube(width - 1)
                             : shape == Shape::Torus ? Surface::torus(width, side(3))
                                                     : Surface::plane(width, side(2)));
    const int cells = level.surface.cellCount();
    const int longest = random.below(2) == 0 ? 1 : 1 + random.below(maxSide);
    for (int bars = random.below(1 + cells / longest / (1 + random.below(8))); bars > 0; --bars) {
        Pose pose{random.below(cells), kHeadings[random.below(4)]};
        for (int left = 1 + random.below(longest); left > 0 && pose.cell != kNoCell; --left) {
            level.tiles[pose.cell] = Tile::Wall;
            pose = level.surface.step(pose);
        }
    }
    if (random.below(6) == 0)
        for (Cell cell = 0; cell < cells; ++cell)
            if (const FaceCell at = level.surface.locate(cell); at.x % 2 == 1 && at.y % 2 == 1)
                level.tiles[cell] = Tile::Wall;

    std::set<Cell> ends;
    for (int warps = random.below(maxWarps + 1); warps > 0; --warps) {
        const Warp warp{random.below(cells), random.below(cells), random.below(2) == 0};
        if (ends.insert(warp.from).second && ends.insert(warp.to).second) {
            level.warps.push_back(warp);
            level.tiles[warp.from] = level.tiles[warp.to] = Tile::Floor;
        }
    }
    return level;
}

Terrain terrainOf(const Level& level) {
    return {level.surface, level.tiles, level.warps};
}

/// Whether the two `*` of a drawing see each other.
bool starsSee(const std::vector<std::string>& rows, int range = 100, Shape shape = Shape::Plane) {
    const Level level = drawnLevel(rows, {}, "classic", shape);
    return canSee({level.surface, level.tiles}, level.food.at(0), level.food.at(1), range);
}

/// By plain geometry on a plane: the line enters no wall, and no corner on it has a wall on both sides.
bool isLineClear(const Terrain& terrain, MapPoint from, MapPoint to) {
    const auto isWall = [&](int x, int y) { return !terrain.isFloor(terrain.surface().cellOnMap({x, y})); };
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    const int reach = std::abs(dx) + std::abs(dy); // of a cell's corners from its centre, across the line
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            const int offset = 2 * ((x - from.x) * dy - (y - from.y) * dx);
            if (!isWall(x, y) || MapPoint{x, y} == from || MapPoint{x, y} == to)
                continue;
            if (std::abs(offset) < reach)
                return false;
            if (offset == reach && isWall(x - (dy > 0 ? 1 : -1), y + (dx > 0 ? 1 : -1)))
                return false;
        }
    }
    return true;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void routesAreAsShortAsBoostsWhileTheBoardChanges_data() {
        QTest::addColumn<int>("shape");
        QTest::addColumn<int>("maxSide");
        QTest::addColumn<int>("maxWarps");
        QTest::addColumn<int>("levels");
        for (int shape = 0; shape < std::ssize(kShapeNames); ++shape) {
            const char* name = kShapeNames[shape].data();
            const int large = kShapeNames[shape] == "cube" ? 64 : 200;
            QTest::addRow("tiny %s", name) << shape << 6 << 0 << 300;
            QTest::addRow("%s", name) << shape << 24 << 0 << 150;
            QTest::addRow("large %s", name) << shape << large << 0 << 30;
            QTest::addRow("tiny %s with warps", name) << shape << 6 << 3 << 300;
            QTest::addRow("%s with warps", name) << shape << 24 << 20 << 100;
        }
    }
    void routesAreAsShortAsBoostsWhileTheBoardChanges() {
        QFETCH(int, shape);
        QFETCH(int, maxSide);
        QFETCH(int, maxWarps);
        QFETCH(int, levels);
        Random random(1, QTest::currentDataTag());
        std::array<int, 2> outcomes{};
        Route route;
        for (; levels > 0; --levels) {
            const Level level = randomLevel(random, static_cast<Shape>(shape), maxSide, maxWarps);
            const int cells = level.surface.cellCount();
            const Terrain terrain = terrainOf(level);
            OpenCells open(terrain);
            AStar search(terrain, open);
            BreadthFirst flood(terrain);
            for (int round = 0; round < 3; ++round) {
                for (int changes = 0; changes < 2 * round; ++changes)
                    open.assign(terrain, random.below(cells), changes % 3 == 1);
                const Oracle oracle(level, open);
                const Cell start = random.below(cells);
                const std::vector<int> steps = oracle.stepsFrom(start);
                flood.clear();
                flood.addSource(start);
                flood.flood([&open](Cell cell) { return open.contains(cell); });
                QCOMPARE(std::ssize(flood.reached()), cells - std::ranges::count(steps, -1));

                for (int query = 0; query < 12; ++query) {
                    const Cell goal = random.below(cells);
                    const bool found = search.find(start, goal, route);
                    ++outcomes[found];
                    QCOMPARE(route.steps(), steps[goal]);
                    QCOMPARE(found, steps[goal] >= 0);
                    if (!found)
                        continue;
                    QCOMPARE(route.cells().front(), start);
                    QCOMPARE(route.cells().back(), goal);
                    QVERIFY(oracle.isWalk(route.cells()));
                    std::vector<Cell> back;
                    flood.traceBack(goal, back);
                    QCOMPARE(back.size(), route.cells().size());
                }
            }
        }
        QVERIFY(outcomes[false] > 50 && outcomes[true] > 50);
    }

    void theSearchedCellsHoldTheRouteAndNothingOutOfReach() {
        Random random(1, "searched");
        Route route;
        std::vector<Cell> searched;
        for (int index = 0; index < 300; ++index) {
            const Level level =
                randomLevel(random, static_cast<Shape>(index % 3), index % 30 == 0 ? 150 : 16, index % 4);
            const Terrain terrain = terrainOf(level);
            const OpenCells open(terrain);
            const Cell start = random.below(level.surface.cellCount());
            const Cell goal = random.below(level.surface.cellCount());
            const std::vector<int> steps = Oracle(level, open).stepsFrom(start);
            const bool found = AStar(terrain, open).find(start, goal, route);
            route.listSearched(level.surface, searched);
            const std::set<Cell> distinct(searched.begin(), searched.end());
            QCOMPARE(distinct.size(), searched.size());
            QVERIFY(std::ranges::all_of(searched, [&](Cell cell) { return steps[cell] >= 0; }));
            QVERIFY(std::ranges::all_of(route.cells(), [&](Cell cell) { return distinct.contains(cell); }));
            if (!found && open.contains(goal))
                QCOMPARE(std::ssize(searched), std::ssize(steps) - std::ranges::count(steps, -1));
        }
    }

    void routesOnLargeMapsWithWarpsAreShortest() {
        Random random(1, "large");
        for (int maps = 0; maps < 9;) {
            const Level level =
                randomLevel(random, static_cast<Shape>(maps % 3), maps % 3 == 2 ? 130 : 400, 60);
            if (level.surface.cellCount() < 70'000)
                continue;
            ++maps;
            const Terrain terrain = terrainOf(level);
            const OpenCells open(terrain);
            const Oracle oracle(level, open);
            const Cell start = random.below(level.surface.cellCount());
            const std::vector<int> steps = oracle.stepsFrom(start);
            AStar search(terrain, open);
            Route route;
            for (int count = 0; count < 30; ++count) {
                const Cell goal = random.below(level.surface.cellCount());
                search.find(start, goal, route);
                QCOMPARE(route.steps(), steps[goal]);
                QVERIFY(oracle.isWalk(route.cells()));
            }
        }
    }

    void aMonsterTakesTheSameRouteWhicheverEndIsSearchedFrom() {
        Random random(1, "router");
        for (int index = 0; index < 300; ++index) {
            const Level level = randomLevel(random, static_cast<Shape>(index % 3), 16, 6);
            const Terrain terrain = terrainOf(level);
            rules::Router router(terrain);
            const Cell goal = random.below(level.surface.cellCount());
            std::vector<Cell> fromStart;
            std::vector<Cell> fromGoal;
            for (int count = 0; count < 10; ++count) {
                const Cell start = random.below(level.surface.cellCount());
                router.find(start, goal, fromStart);
                router.find(start, goal, fromGoal, -1);
                QCOMPARE(fromGoal, fromStart);
            }
        }
    }

    void regionsReachWhatAFloodOfCellsReaches() {
        Random random(1, "regions");
        for (int index = 0; index < 300; ++index) {
            const Level level = randomLevel(random, static_cast<Shape>(index % 3), 16, 6);
            const Terrain terrain = terrainOf(level);
            const int cells = level.surface.cellCount();
            const std::vector gates{random.below(cells), random.below(cells), random.below(cells)};
            RegionGraph regions(terrain, gates);
            for (const Cell shut : gates) {
                OpenCells open(terrain);
                open.assign(terrain, shut, false);
                const Cell start = random.below(cells);
                regions.flood(start, [shut](Cell gate) { return gate == shut; });
                for (Cell cell = 0; const int steps : Oracle(level, open).stepsFrom(start))
                    QCOMPARE(regions.hasReached(cell++), steps >= 0);
            }
        }
    }

    void aLatticeThatDefeatsRectanglesIsSearchedCellByCell() {
        // Row after row of 512 openings, each of which leads to all 512 of the next.
        Level level = emptyLevel(Surface::torus(1024, 256));
        for (Cell cell = 0; cell < level.surface.cellCount(); ++cell)
            if (const FaceCell at = level.surface.locate(cell); at.x % 2 == 1 && at.y % 2 == 1)
                level.tiles[cell] = Tile::Wall;
        const Cell goal = level.surface.cellOnMap({500, 120});
        for (const Heading heading : kHeadings)
            level.tiles[level.surface.step({goal, heading}).cell] = Tile::Wall;
        const Terrain terrain = terrainOf(level);
        const OpenCells open(terrain);
        AStar search(terrain, open);
        Route route;
        QVERIFY(!search.find(0, goal, route));
        QVERIFY(search.find(0, goal + 2, route));
        QCOMPARE(route.steps(), 502 + 120);
    }

    void stepsOnAnEmptySurfaceAreExactRoundEveryCorner() {
        for (const Surface surface : {Surface::plane(5, 3), Surface::torus(5, 4), Surface::cube(2),
                                      Surface::cube(5), Surface::cube(6)}) {
            const Level level = emptyLevel(surface);
            const Oracle oracle(level, OpenCells(terrainOf(level)));
            for (Cell from = 0; from < surface.cellCount(); ++from)
                for (Cell to = 0; const int steps : oracle.stepsFrom(from))
                    QCOMPARE(stepsBetween(surface, from, to++), steps);
        }
    }

    void aOneWayWarpShortensOnlyOneWay() {
        Level level = emptyLevel(Surface::plane(20, 2));
        level.warps = {{1, 18, true}};
        const Terrain terrain = terrainOf(level);
        const OpenCells open(terrain);
        AStar search(terrain, open);
        Route route;
        search.find(0, 19, route);
        QVERIFY(std::ranges::equal(route.cells(), std::array{0, 18, 19}));
        search.find(19, 0, route);
        QCOMPARE(route.steps(), 21); // round the entry
    }

    void wallsAndRangeStopSight() {
        QVERIFY(starsSee({"*...*"}, 4));
        QVERIFY(!starsSee({"*...*"}, 3));
        QVERIFY(!starsSee({"*.#.*"}));
        QVERIFY(starsSee({"*....", ".....", ".....", "....*"}, 5));
        QVERIFY(!starsSee({"*....", ".....", ".....", ".....", "....*"}, 5));
    }

    void sightGrazesOneCornerButDoesNotPassBetweenTwo() {
        QVERIFY(starsSee({"*#.", "...", "..*"}));
        QVERIFY(!starsSee({"*#.", "#..", "..*"}));
        QVERIFY(!starsSee({"*.#.", ".#.*"}));
    }

    void sightCarriesOverEdges() {
        QVERIFY(!starsSee({"*.#.*", "..#..", "..#.."}));
        QVERIFY(starsSee({"*.#.*", "..#..", "..#.."}, 1, Shape::Torus));
        // From the top to the right face, in a straight line of three cells.
        std::vector<std::string> net{"   ...",       "   .*.", "   ...", "............", ".......*....",
                                     "............", "   ...", "   ...", "   ..."};
        QVERIFY(starsSee(net, 3, Shape::Cube));
        net[3][7] = '#';
        QVERIFY(!starsSee(net, 3, Shape::Cube));
    }

    void sightOnAPlaneAgreesWithGeometry() {
        Random random(1, "geometry");
        for (int index = 0; index < 60; ++index) {
            const Level level = randomLevel(random, Shape::Plane, 12, 0);
            const Terrain terrain = terrainOf(level);
            const Surface& surface = terrain.surface();
            for (Cell from = 0; from < surface.cellCount(); ++from)
                for (Cell to = 0; to < from; ++to)
                    QCOMPARE(canSee({surface, level.tiles}, from, to, 100),
                             isLineClear(terrain, surface.mapPoint(from), surface.mapPoint(to)));
        }
    }

    void sightIsTheSameBothWaysAndForALamp() {
        Random random(1, "symmetry");
        std::vector<SeenCell> visible;
        for (int index = 0; index < 90; ++index) {
            const Level level = randomLevel(random, static_cast<Shape>(index % 3), 8, 1);
            const TileMap map{level.surface, level.tiles};
            const int range = random.below(12);
            const Cell from = random.below(level.surface.cellCount());
            listVisible(map, from, range, visible);
            for (Cell to = 0; to < level.surface.cellCount(); ++to) {
                const bool isListed = std::ranges::binary_search(visible, to, {}, &SeenCell::cell);
                QCOMPARE(canSee(map, from, to, range), isListed);
                QCOMPARE(canSee(map, to, from, range), isListed);
            }
        }
    }
};

QTEST_APPLESS_MAIN(SearchTest)
#include "search_test.moc"
