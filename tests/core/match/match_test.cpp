#include "core/base/refusal.h"
#include "core/bots/bots.h"
#include "core/frame/frame.h"
#include "tests/support/allocations.h"
#include "tests/support/scripted_match.h"
#include "tests/support/space.h"

#include <QTest>

#include <rapidcheck.h>

#include <numeric>

using namespace coil;
using namespace coil::testing;

namespace {

/// Turns at random, and mostly away from trouble. It thinks only in left and right, so it plays the same
/// however the level lies and whichever seat it has.
class Wanderer : public Pilot {
public:
    explicit Wanderer(std::uint64_t seed) : m_random(seed, "wanderer") {}

    Input steer(const World& world, const Snake& snake) override {
        using enum Input::Action;
        Input input;
        for (int tries = 0; tries < 4; ++tries) {
            input = {std::array{None, None, TurnLeft, TurnRight}[m_random.below(4)]};
            if (world.board().isOpen(
                    world.board().step({snake.head.cell, input.appliedTo(snake.head.heading)}).cell))
                break;
        }
        return input;
    }

private:
    Random m_random;
};

/// Seats Wanderers for as long as it lives. `seeds` says which one sits where.
class Wanderers {
public:
    explicit Wanderers(Match& match, const std::vector<int>& seeds = {0, 1, 2, 3, 4, 5, 6, 7})
        : m_pilots(seeds.begin(), seeds.end()) {
        for (int seat = 0; seat < std::ssize(m_pilots); ++seat)
            match.setPilot(seat, &m_pilots[seat]);
    }

private:
    std::vector<Wanderer> m_pilots;
};

/// A level in which nothing is left to chance: no food is replaced and nobody respawns.
Level scatteredLevel(Surface surface, int seats, Random& random, const std::string& mode) {
    Level level =
        emptyLevel(surface, {{"foods", 0}, {"start-length", 1}, {"respawn-delay", 3600 * kMilli}}, mode);
    std::vector<Cell> cells(surface.cellCount());
    std::iota(cells.begin(), cells.end(), 0);
    const auto take = [&] {
        std::swap(cells[random.below(static_cast<int>(cells.size()))], cells.back());
        const Cell cell = cells.back();
        cells.pop_back();
        return cell;
    };
    for (int seat = 0; seat < seats; ++seat)
        level.starts.push_back({take(), kHeadings[random.below(4)]});
    for (int count = 0; count < surface.cellCount() / 24; ++count)
        level.tiles[take()] = Tile::Wall;
    for (int count = 0; count < surface.cellCount() / 3; ++count)
        level.food.push_back(take());
    return level;
}

Surface anySurface(Random& random) {
    const int side = 6 + random.below(5);
    return std::array{Surface::plane(side, 8), Surface::torus(side, 7),
                      Surface::cube(side / 2)}[random.below(3)];
}

/// Everything about one seat's snake that decides how the match goes on.
struct Fate {
    std::vector<Pose> body;
    std::array<std::int64_t, 5> numbers{};

    bool operator==(const Fate&) const = default;
};

Fate fateOf(const World& world, int seat) {
    const Snake* snake = world.snakeOf(seat);
    if (!snake)
        return {{}, {world.scoreOf(seat), world.seat(seat).moves}};
    Fate fate{{}, {world.scoreOf(seat), world.seat(seat).moves, snake->growth, snake->speed, snake->due}};
    const Trail& trail = world.trailOf(*snake);
    for (auto serial = trail.tailSerial(); serial <= trail.headSerial(); ++serial)
        fate.body.push_back(world.surface().poseAt(trail.at(serial).place));
    return fate;
}

/// One of the 24 ways to turn a cube: a shuffle of the axes, and the signs that keep it right-handed.
Pose rotated(const FoldedCube& space, Pose pose, int rotation) {
    const bool isOdd = rotation / 12 == 1;
    const int x = rotation / 4 % 3;
    const Vector axes{x, (x + (isOdd ? 2 : 1)) % 3, (x + (isOdd ? 1 : 2)) % 3};
    const int signX = rotation % 2 == 0 ? 1 : -1;
    const int signY = rotation / 2 % 2 == 0 ? 1 : -1;
    const auto turn = [&](Vector v) {
        return Vector{signX * v[axes[0]], signY * v[axes[1]], (isOdd ? -1 : 1) * signX * signY * v[axes[2]]};
    };
    return space.poseAt(turn(space.pointOf(pose.cell)), turn(space.directionOf(pose)));
}

Level rotated(const FoldedCube& space, const Level& level, int rotation) {
    Level result = level;
    for (Cell cell = 0; cell < std::ssize(level.tiles); ++cell)
        result.tiles[rotated(space, Pose{cell}, rotation).cell] = level.tiles[cell];
    for (Pose& start : result.starts)
        start = rotated(space, start, rotation);
    for (Cell& food : result.food)
        food = rotated(space, Pose{food}, rotation).cell;
    return result;
}

ScriptedMatch::Staging foodOn(Cell cell) {
    return [cell](World& world) {
        if (world.board().freeCells().contains(cell))
            world.placeItem(cell, Figure::Orb, 1);
    };
}

void requireThatBoardAgreesWithScene(const World& world) {
    const Surface& surface = world.surface();
    std::vector<SnakeIndex> snakes(surface.cellCount(), kNoSnake);
    std::vector<EntityId> items(surface.cellCount(), kNoEntity);
    for (EntityId id = 0; id < std::ssize(world.scene().entities()); ++id)
        if (world.scene()[id].kind == Kind::Item)
            RC_ASSERT(std::exchange(items[surface.cellAt(world.scene()[id].place)], id) == kNoEntity);
    for (const Snake& snake : world.snakes()) {
        if (!snake.alive)
            continue;
        const Trail& trail = world.trailOf(snake);
        RC_ASSERT(snake.seat == kNoSeat || world.scene().body(snake.seat) == &world.scene()[snake.body]);
        RC_ASSERT(surface.poseAt(trail.head().place) == snake.head);
        for (auto serial = trail.tailSerial(); serial <= trail.headSerial(); ++serial) {
            const SnakeIndex other =
                std::exchange(snakes[surface.cellAt(trail.at(serial).place)], snake.index);
            RC_ASSERT(other == kNoSnake || (other == snake.index && world.allowsSelfCrossing()));
        }
    }
    const Board& board = world.board();
    for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
        const int occupants = (snakes[cell] != kNoSnake) + (items[cell] != kNoEntity) +
                              (world.scene().tiles()[cell] != Tile::Floor) + board.freeCells().contains(cell);
        if (board.snakeAt(cell) != snakes[cell] || board.itemAt(cell) != items[cell] || occupants > 1)
            RC_FAIL("board and scene differ on cell " + std::to_string(cell));
    }
}

/// Follows a match by its Changes alone, as a view does.
struct Follower {
    IndexedScene scene;
    Frame frame;

    void draw() {
        frame.update(scene);
        scene.markDrawn();
    }
};

/// Plays with random Inputs, and checks at every tick all that must hold in any match.
void requireASoundMatch(const Setup& setup, Random& random) {
    using enum Input::Action;
    Match match = startMatch(setup);
    const Wanderers wanderers(match);
    Follower follower;
    IndexedScene neverDrawn;
    Tick lastMove = 0;
    for (int tick = 0; tick < 8 * kTicksPerSecond; ++tick) {
        follower.scene.apply(match.changes());
        neverDrawn.apply(match.changes());
        RC_ASSERT(follower.scene.scene() == match.scene());
        requireThatBoardAgreesWithScene(match.world());
        if (random.below(3) == 0) {
            follower.draw();
            Frame afresh;
            afresh.update(neverDrawn);
            RC_ASSERT(std::ranges::equal(follower.frame.pixels(), afresh.pixels()));
        }

        const auto isExtend = [](const Change& change) {
            return std::holds_alternative<change::Extend>(change);
        };
        if (std::ranges::any_of(match.changes(), isExtend))
            lastMove = tick;
        RC_ASSERT(match.isOver() || tick - lastMove < 4 * kTicksPerSecond);
        RC_ASSERT(!match.isOver() || match.world().isFrozen());

        if (random.below(40) == 0)
            match.submit(random.below(kMaxSeats + 2) - 1, {std::array{Join, Join, Leave, HandOver, TakeBack,
                                                                      Pulse, ShowSearch}[random.below(7)]});
        if (random.below(3000) == 0)
            match.submit(0, {Quit});
        match.step();
    }
}

/// Any rule may be switched on in any mode.
Setup anySetup(const std::string& mode, Random& random) {
    Level level = scatteredLevel(anySurface(random), random.below(4), random, mode);
    level.warps = {{level.food[0], level.food[1], random.below(2) == 0}};
    level.food.clear();
    level.settings = {{"foods", random.below(9)},
                      {"start-length", 1 + random.below(4)},
                      {"speed", 8 * kMilli + random.below(1 << random.below(19))},
                      {"solid-tail", random.below(2)},
                      {"food-look", random.below(2)},
                      {"ghost-time", 0}, // These two powers let snakes share a cell.
                      {"shield-time", 0},
                      {"time-limit", random.below(2) * random.below(9)}};
    for (const RuleSpec* rule : ruleBook())
        if (random.below(4) == 0)
            level.extraRules.emplace_back(rule->name);
    Setup setup = setupOf(level, 1 + random.below(kMaxSeats), Control::Bot, random.below(1000));
    for (Control& control : setup.seats)
        control = random.below(2) == 0 ? Control::Bot : Control::Person;
    return setup;
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRotationOfALevelGivesTheRotatedMatch() {
        for (const int side : {2, 3, 4, 7, 24}) {
            const FoldedCube space(side);
            Random random(side, "level");
            const Level level = scatteredLevel(Surface::cube(side), 4, random, "cube");
            for (int rotation = 0; rotation < 24; ++rotation) {
                ScriptedMatch plain(level);
                ScriptedMatch turned(rotated(space, level, rotation));
                const Wanderers plainPilots(plain.match());
                const Wanderers turnedPilots(turned.match());
                for (int moment = 0; moment < 40; ++moment) {
                    const Cell spawn = random.below(level.surface.cellCount());
                    plain.stage(foodOn(spawn));
                    turned.stage(foodOn(rotated(space, Pose{spawn}, rotation).cell));
                    plain.run(kTicksPerSecond / 10);
                    turned.run(kTicksPerSecond / 10);
                    for (int seat = 0; seat < 4; ++seat) {
                        Fate expected = fateOf(plain.world(), seat);
                        for (Pose& pose : expected.body)
                            pose = rotated(space, pose, rotation);
                        QCOMPARE(fateOf(turned.world(), seat), expected);
                    }
                }
                QVERIFY(!plain.cues(Cue::Ate).empty());
            }
        }
    }

    void seatOrderDecidesNothing() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed, "level");
            for (int trial = 0; trial < 10; ++trial) {
                Level level = scatteredLevel(anySurface(random), kMaxSeats, random, "cube");
                level.settings.insert({{"speed", 400 * kMilli},
                                       {"top-speed", 1600 * kMilli},
                                       {"meal-speed-up", 100 * random.below(2)},
                                       {"kill-speed-up", 100},
                                       {"solid-tail", random.below(2)}});
                std::vector<int> order(kMaxSeats);
                std::iota(order.begin(), order.end(), 0);
                for (int seat = 1; seat < kMaxSeats; ++seat)
                    std::swap(order[seat], order[random.below(seat + 1)]);
                Level reseated = level;
                for (int seat = 0; seat < kMaxSeats; ++seat)
                    reseated.starts[seat] = level.starts[order[seat]];

                ScriptedMatch first(level);
                ScriptedMatch second(reseated);
                const Wanderers firstPilots(first.match());
                const Wanderers secondPilots(second.match(), order);
                for (int tick = 0; tick < 20; ++tick) {
                    first.run(1);
                    second.run(1);
                    for (int seat = 0; seat < kMaxSeats; ++seat)
                        RC_ASSERT(fateOf(second.world(), seat) == fateOf(first.world(), order[seat]));
                    RC_ASSERT(first.cues(Cue::Record).size() == second.cues(Cue::Record).size());
                }
            }
        }));
    }

    void anyMixOfRulesSurfacesAndInputsGivesASoundMatch() {
        for (const char* mode : {"classic", "cube", "rivals"}) {
            QVERIFY(rc::check(mode, [mode](std::uint64_t seed) {
                Random random(seed, mode);
                requireASoundMatch(anySetup(mode, random), random);
            }));
        }
    }

    void aSeatNumberThatDoesNotExistChangesNothing() {
        const Setup setup = setupOf(emptyLevel(Surface::cube(6), {}, "cube"), 2, Control::Person);
        Match match = startMatch(setup);
        Match untouched = startMatch(setup);
        for (const int seat : {INT_MIN, -2, kNoSeat, 3, kMaxSeats, INT_MAX}) {
            using enum Input::Action;
            for (const Input::Action action : {Aim, Pulse, Join, Leave, HandOver, TakeBack, TakeOver})
                match.submit(seat, {action});
            match.step();
            untouched.step();
            QVERIFY(match.scene() == untouched.scene() && !match.world().wasHelped());
        }
        QVERIFY_THROWS_EXCEPTION(Refusal, startMatch(setupOf(setup.level, kMaxSeats + 1)));
    }

    void aMatchGetsItsBodyAndItsBotFromItsRules() {
        struct Own : Pilot {
            Input steer(const World& /*world*/, const Snake& /*snake*/) override { return {}; }
        };
        const Setup setup = setupOf(emptyLevel(Surface::plane(9, 9)), 1, Control::Bot);
        const BodySpec body{
            .figure = Figure::Rival,
            .steering = Steering::Free,
            .occupancy = Occupancy::None,
            .nodesPerCell = kBlocksPerCell,
            .makeBot = [](const World& /*world*/, Random /*random*/) -> std::unique_ptr<Pilot> {
                return std::make_unique<Own>();
            }};
        const Match match(setup, {&body, makeRules(setup).rules});
        const World& world = match.world();
        QCOMPARE(match.scene().body(0)->figure(), Figure::Rival);
        QCOMPARE(match.scene().stage().as<Steering>(Field::Steering), Steering::Free);
        QCOMPARE(world.board().snakeAt(world.snakeOf(0)->head.cell), kNoSnake);
        QVERIFY(dynamic_cast<Own*>(makeBot(standardBotKind(), world, 0).get()));
    }

    void steadyPlayAllocatesNothing() {
        Setup setup = setupOf(emptyLevel(Surface::cube(8), {{"foods", 8}}, "cube"), kMaxSeats, Control::Bot);
        setup.botRecord = 1000;
        Match match = startMatch(setup);
        const Wanderers wanderers(match);
        Follower follower;
        const auto play = [&](int seconds) {
            const std::int64_t before = allocations;
            for (int tick = 0; tick < seconds * kTicksPerSecond; ++tick, match.step()) {
                follower.scene.apply(match.changes());
                follower.draw();
            }
            return allocations - before;
        };
        QVERIFY(play(600) > 0);
        QCOMPARE(play(60), 0);
    }

    void aSeededMatchEndsInTheSameSceneOnEveryMachine_data() {
        QTest::addColumn<QString>("hash");
        QTest::newRow("classic") << "51e6289c6d082f44";
        QTest::newRow("rivals") << "4a6e900005fb9b33";
        QTest::newRow("glide") << "bc103c8f48b1b471";
        QTest::newRow("cube") << "45a2d1aa8894c891";
    }
    void aSeededMatchEndsInTheSameSceneOnEveryMachine() {
        QFETCH(QString, hash);
        Match match =
            startMatch(setupOf(emptyLevel(Surface::cube(6), {}, QTest::currentDataTag()), 5, Control::Bot));
        const Wanderers wanderers(match);
        while (match.scene().tick() < 60 * kTicksPerSecond)
            match.step();
        QCOMPARE(QString::fromStdString(hashOf(match.scene())), hash);
    }
};

QTEST_APPLESS_MAIN(MatchTest)
#include "match_test.moc"
