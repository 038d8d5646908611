#include "core/bots/bots.h"
#include "core/bots/perfect/planner.h"
#include "core/level/reach.h"
#include "core/scene/hash.h"
#include "core/search/search_trace.h"
#include "tests/support/scripted_match.h"

#include <QTest>

#include <set>

using namespace coil;
using namespace coil::testing;

Q_DECLARE_METATYPE(Level)

namespace {

/// One move a tick.
constexpr int kTickSpeed = kTicksPerSecond * kMilli;

Level with(Level level, SettingValues settings) {
    settings.merge(level.settings);
    settings.emplace("speed", kTickSpeed);
    level.settings = std::move(settings);
    return level;
}

/// A match with a bot in each seat.
class BotGame : public ScriptedMatch {
public:
    BotGame(const Level& level, int seed, std::string_view kind = "perfect", int seats = 1)
        : ScriptedMatch(setupOf(with(level, {}), seats, Control::Bot, seed)) {
        for (int seat = 0; seat < seats; ++seat)
            handTo(kind, seat);
    }

    /// Each kind is made once for a seat, so a snake can go back to the bot that had it.
    void handTo(std::string_view kind, int seat = 0) {
        auto& bot = m_bots[{kind, seat}];
        if (!bot)
            bot = makeBot(*findBotKind(kind), world(), seat);
        match().setPilot(seat, bot.get());
    }

    void growTo(int wanted) {
        const int cells = world().surface().cellCount();
        while (!match().isOver() && length() < wanted && world().tick() < cells * std::int64_t{cells})
            match().step();
    }
    bool fillsTheBoard() {
        growTo(std::numeric_limits<int>::max());
        return world().outcome() == Outcome::Won;
    }

private:
    std::map<std::pair<std::string_view, int>, std::unique_ptr<Pilot>> m_bots;
};

void addEvenBoards() {
    QTest::newRow("plane 4x4") << emptyLevel(Surface::plane(4, 4));
    QTest::newRow("plane 4x10") << emptyLevel(Surface::plane(4, 10));
    QTest::newRow("plane 8x6") << emptyLevel(Surface::plane(8, 6));
    QTest::newRow("torus 4x4") << emptyLevel(Surface::torus(4, 4));
    QTest::newRow("torus 6x8") << emptyLevel(Surface::torus(6, 8));
    QTest::newRow("cube 4") << emptyLevel(Surface::cube(4));
}

void addOtherBoardsWithTours() {
    QTest::newRow("plane 7x6") << emptyLevel(Surface::plane(7, 6));
    QTest::newRow("torus 6x5") << emptyLevel(Surface::torus(6, 5));
    QTest::newRow("islands and dead ends") << drawnLevel({
        "############",
        "#..........#",
        "#..........#",
        "#..##..##..#",
        "#..##..##..#",
        "#......##..#",
        "#......##..#",
        "###..#######",
        "###..####.##",
        "############",
    });
}

/// Walks at random, mostly along the lanes, and returns the part of its path that the history says fits.
std::vector<Cell> wander(const Terrain& terrain, perfect::PathHistory& history, Cell start, Random& random) {
    std::vector<Cell> path{start};
    history.restart(start);
    for (int moves = random.below(2 * terrain.surface().cellCount()); moves > 0; --moves) {
        const Cell next = terrain.step({path.back(), kHeadings[random.below(4)]}).cell;
        if (terrain.isFloor(next) &&
            (history.fitAfter(path.back(), next, history.fitsFrom()) == history.fitsFrom() ||
             random.below(8) == 0)) {
            history.record(next);
            path.push_back(next);
        }
    }
    return {path.end() - (history.now() - history.fitsFrom() + 1), path.end()};
}

bool areAdjacent(const Terrain& terrain, Cell from, Cell to) {
    return std::ranges::any_of(kHeadings, [&](Heading h) { return terrain.step({from, h}).cell == to; });
}

bool isWalk(const Terrain& terrain, std::span<const Cell> cells) {
    return std::ranges::adjacent_find(
               cells, [&](Cell from, Cell to) { return !areAdjacent(terrain, from, to); }) == cells.end();
}

void moveAFood(World& world, Random& random) {
    const auto entities = world.scene().entities();
    world.remove(
        static_cast<EntityId>(std::ranges::find(entities, Kind::Item, &Entity::kind) - entities.begin()));
    world.placeItem(world.board().drawFreeCell(random), Figure::Apple, 1);
}

} // namespace

class PerfectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whateverFitsIsPartOfATour_data() {
        QTest::addColumn<Level>("level");
        addEvenBoards();
        addOtherBoardsWithTours();
    }
    /// With no food to search for, the planner falls back on its tour, which shows the claim to be true.
    void whateverFitsIsPartOfATour() {
        QFETCH(Level, level);
        const Terrain terrain(level.surface, level.tiles, {});
        const std::vector<Cell> floor = reachableFloor(terrain, {});
        perfect::Lanes lanes = perfect::Lanes::lay(terrain, floor).value();
        perfect::PathHistory history(lanes);
        perfect::Planner planner(terrain, history);
        Random random(1, "walk");
        for (int trial = 0; trial < 2000; ++trial) {
            const Cell start = floor[random.below(static_cast<int>(floor.size()))];
            lanes.orientAlong(start, trial % 2 == 0 ? lanes.exits(start).stay : lanes.entries(start).stay);
            std::vector<Cell> tour = wander(terrain, history, start, random);

            perfect::Budget budget;
            planner.begin({}, {history.fitsFrom()});
            QVERIFY(planner.advance(budget) && planner.hasPlan());
            while (tour.size() <= floor.size())
                tour.push_back(planner.takeMove());

            QVERIFY(isWalk(terrain, tour));
            QCOMPARE(tour.back(), tour.front());
            QCOMPARE(std::set(tour.begin(), tour.end()), std::set(floor.begin(), floor.end()));
        }
    }

    void fillsTheBoardFromOneCell_data() { whateverFitsIsPartOfATour_data(); }
    void fillsTheBoardFromOneCell() {
        QFETCH(Level, level);
        for (int seed = 0; seed < 60; ++seed) {
            BotGame game(with(level, {{"start-length", 1}, {"solid-tail", seed % 2}}), seed);
            QVERIFY2(game.fillsTheBoard(), qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void fillsTheBoardFromEveryDefaultStart_data() {
        QTest::addColumn<Level>("level");
        addEvenBoards();
    }
    void fillsTheBoardFromEveryDefaultStart() {
        QFETCH(Level, level);
        for (Cell cell = 0; cell < level.surface.cellCount(); ++cell) {
            for (const Heading heading : kHeadings) {
                level.starts = {{cell, heading}};
                BotGame game(with(level, {{"solid-tail", 1}}), 4 * cell + indexOf(heading));
                QVERIFY2(game.fillsTheBoard(), qPrintable(QString("cell %1").arg(cell)));
            }
        }
    }

    void fillsTheBoardWithSeveralFoodsThatGrowItMore() {
        const Level level =
            emptyLevel(Surface::plane(10, 8), {{"foods", 4}, {"food-growth", 3}, {"solid-tail", 1}});
        for (int seed = 0; seed < 50; ++seed)
            QVERIFY(BotGame(level, seed).fillsTheBoard());
    }

    void fillsAnOddBoardOrAllButOneCellIfTheTailIsSolid() {
        const Level level = emptyLevel(Surface::plane(7, 5), {{"start-length", 1}});
        for (int seed = 0; seed < 50; ++seed) {
            QVERIFY(BotGame(level, seed).fillsTheBoard());
            BotGame solid(with(level, {{"solid-tail", 1}}), seed);
            solid.growTo(34);
            QCOMPARE(solid.length(), 34);
        }
    }

    void takesFewMoves() {
        constexpr int kGames = 200;
        const Level level = emptyLevel(Surface::plane(10, 10), {{"start-length", 1}, {"solid-tail", 1}});
        std::int64_t moves = 0;
        for (int seed = 0; seed < kGames; ++seed) {
            BotGame game(level, seed);
            QVERIFY(game.fillsTheBoard());
            moves += game.world().seat(0).moves;
        }
        QCOMPARE_LE(moves / kGames, 967);
    }

    void goesAlmostStraightToFoodOnALargeBoard() {
        BotGame game(emptyLevel(Surface::plane(300, 300)), 1);
        game.growTo(14);
        QCOMPARE(game.length(), 14);
        QCOMPARE_LE(game.world().seat(0).moves, 10 * 300);
    }

    void takesOverABodyThatSomeoneElseLaid() {
        int takeovers = 0;
        for (int seed = 0; seed < 40; ++seed) {
            BotGame game(emptyLevel(Surface::plane(12, 12)), seed);
            game.growTo(10);
            game.handTo("normal");
            game.growTo(20);
            if (game.match().isOver())
                continue;
            ++takeovers;
            game.handTo("perfect");
            QVERIFY2(game.fillsTheBoard(), qPrintable(QString("seed %1").arg(seed)));
        }
        QCOMPARE_GT(takeovers, 30);
    }

    void playsAsTheGeneralBotWhereItHasNoTour() {
        const auto playsAlike = [](const Level& level, int seats) {
            BotGame perfect(level, 1, "perfect", seats);
            BotGame general(level, 1, botKinds().end()[-2].name, seats);
            perfect.run(200);
            general.run(200);
            return perfect.scene() == general.scene();
        };
        const Level open = emptyLevel(Surface::plane(8, 8));
        Level warped = open;
        warped.warps = {{9, 54}};
        QVERIFY(!playsAlike(open, 1));
        QVERIFY(playsAlike(open, 2));
        QVERIFY(playsAlike(warped, 1));
        QVERIFY(playsAlike(drawnLevel({"......", ".####.", "......"}), 1));
    }

    /// The food is moved, and the snake changes hands, between the moves as well.
    void movesAlikeHoweverOftenItIsPrepared() {
        struct Record {
            std::uint64_t path;
            int length;
            int unfinishedSlices;
        };
        const auto play = [](int mostSlices) {
            BotGame game(emptyLevel(Surface::plane(40, 40), {{"speed", kTickSpeed / 3}, {"foods", 2}}), 1);
            Random slices(mostSlices, "slices");
            Random events(1, "events");
            Hasher path;
            int unfinished = 0;
            for (int tick = 0; tick < 9000 && !game.match().isOver(); ++tick) {
                for (int slice = slices.below(mostSlices + 1); slice > 0; --slice)
                    unfinished += !game.match().prepare();
                game.handTo(tick % 500 < 480 ? "perfect" : "normal");
                game.stage([&events](World& world) {
                    if (events.below(40) == 0)
                        moveAFood(world, events);
                });
                path << game.world().snakes().front().head.cell;
            }
            return Record{path.value(), game.length(), unfinished};
        };
        const Record unprepared = play(0);
        QCOMPARE_GT(unprepared.length, 40);
        for (const int mostSlices : {1, 2, 50}) {
            const Record prepared = play(mostSlices);
            QCOMPARE(prepared.path, unprepared.path);
            QCOMPARE_GT(prepared.unfinishedSlices, 0);
        }
    }

    void explainsTheRouteThatItThenFollows() {
        BotGame game(drawnLevel({"........", ".>......", "........", "......*."}, {{"start-length", 2}}), 1);
        game.run(1);
        const Snake& snake = *game.world().snakeOf(0);
        SearchTrace trace;
        QVERIFY(game.match().explain(snake, trace));

        QCOMPARE(trace.path.back(), game.world().setup().level.food.front());
        QCOMPARE_GT(trace.searched.size(), trace.path.size());
        for (const Cell cell : trace.path) {
            QCOMPARE(snake.head.cell, cell);
            QCOMPARE(std::ranges::count(trace.searched, cell), 1);
            game.run(1);
        }
    }
};

QTEST_APPLESS_MAIN(PerfectTest)
#include "perfect_test.moc"
