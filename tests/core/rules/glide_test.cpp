#include "core/bots/bots.h"
#include "core/frame/frame.h"
#include "core/match/turn_queue.h"
#include "core/modes/configure.h"
#include "tests/support/scripted_match.h"

#include <QTest>

#include <rapidcheck.h>

#include <set>

using namespace coil;
using namespace coil::testing;

namespace {

constexpr Tick kTicksPerMove = 2;
constexpr int kNeverAgain = 300 * kMilli;

std::string times(int count, char move) {
    return std::string(count, move);
}

/// A plane that is too small for any food to appear by itself, unless the settings say otherwise.
Level pen(const std::vector<std::string>& rows, SettingValues settings = {}) {
    settings.emplace("food-clearance", 4);
    return drawnLevel(rows, settings, "glide");
}

/// 30×8 cells, with a start that faces east from (20, 4).
Level field(SettingValues settings = {}) {
    std::vector rows(8, times(30, '.'));
    rows[4][20] = '>';
    return pen(rows, std::move(settings));
}

ScriptedMatch::Staging foodAt(int x, int y, int worth) {
    return [=](World& world) { world.placeItem(world.surface().cellOnMap({x, y}), Figure::Berry, worth); };
}

/// In fifths of a cell from the centre of the first cell.
MapPoint headOf(const ScriptedMatch& game, int seat = 0) {
    const Place place = game.scene().body(seat)->place;
    return {(place.x - kUnitsPerCell / 2) * 5 / kUnitsPerCell,
            (place.y - kUnitsPerCell / 2) * 5 / kUnitsPerCell};
}

std::vector<Entity> itemsOf(const Scene& scene) {
    std::vector<Entity> items;
    std::ranges::copy_if(scene.entities(), std::back_inserter(items),
                         [](const Entity& entity) { return entity.kind == Kind::Item; });
    return items;
}

/// Each item that appears in that time, as it was then. The snake goes on at a crawl.
std::vector<Entity> servedIn(Level level, int seconds) {
    level.settings["speed"] = kMilli / 10;
    ScriptedMatch game(setupOf(std::move(level), 1, Control::Bot));
    std::vector<Entity> served;
    for (Tick tick = 0; tick < seconds * kTicksPerSecond; ++tick) {
        game.run(1);
        for (const Entity& item : itemsOf(game.scene()))
            if (item[Field::Since] == game.scene().tick())
                served.push_back(item);
    }
    return served;
}

QString refusalOf(const char* mode, const QString& rest) {
    const QString text = QString("format = 1\nsurface = 'plane:9x9'\nmode = '%1'\n%2").arg(mode, rest);
    try {
        readLevel(text.toStdString(), "my.coil");
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return {};
}

/// Turns at any block, at random, and thinks only in left and right.
class Scribbler : public Pilot {
public:
    Scribbler(int seed) : m_random(seed, "scribbler") {}

    bool thinksInCells() const override { return false; }
    Input steer(const World& /*world*/, const Snake& /*snake*/) override {
        const int draw = m_random.below(14);
        return {draw == 0   ? Input::Action::TurnLeft
                : draw == 1 ? Input::Action::TurnRight
                            : Input::Action::None};
    }

private:
    Random m_random;
};

/// The 25 cells of a surface five times as fine that a block covers, found by walking from its centre.
/// Near a cube's corner some are reached only by going along one axis first, and those are not covered.
std::set<Cell> fineCellsUnder(const Surface& fine, Place block) {
    const Cell centre = fine.cellAt(Place{block.x * 5, block.y * 5, 0, block.face});
    const auto walk = [&fine](Cell from, Heading heading, int ahead, int turn, int aside) {
        Pose pose{from, heading};
        for (int step = 0; step < ahead && pose.cell != kNoCell; ++step)
            pose = fine.step(pose);
        pose.heading = turned(pose.heading, turn);
        for (int step = 0; step < aside && pose.cell != kNoCell; ++step)
            pose = fine.step(pose);
        return pose.cell;
    };
    std::set<Cell> cells;
    for (const Heading heading : kHeadings)
        for (int ahead = 0; ahead <= 2; ++ahead)
            for (int aside = 0; aside <= 2; ++aside)
                if (const Cell cell = walk(centre, heading, ahead, 1, aside);
                    cell != kNoCell && cell == walk(centre, turned(heading, 1), aside, -1, ahead))
                    cells.insert(cell);
    return cells;
}

Surface finer(const Surface& surface) {
    const int width = 5 * surface.faceWidth();
    const int height = 5 * surface.faceHeight();
    return std::array{Surface::plane(width, height), Surface::torus(width, height),
                      Surface::cube(width)}[static_cast<int>(surface.shape())];
}

Surface anySurface(Random& random) {
    const int side = 3 + random.below(4);
    return std::array{Surface::plane(4 * side, 14), Surface::torus(3 * side, 11),
                      Surface::cube(side)}[random.below(3)];
}

void requireThatBoardShowsEveryBlock(const World& world) {
    const Surface& surface = world.surface();
    const Surface fine = finer(surface);
    std::set<Cell> touched;
    for (const Snake& snake : world.snakes()) {
        if (!snake.alive)
            continue;
        const Trail& trail = world.trailOf(snake);
        for (auto serial = trail.tailSerial(); serial <= trail.headSerial(); ++serial) {
            for (const Cell cell : fineCellsUnder(fine, trail.at(serial).place)) {
                const FaceCell at = fine.locate(cell);
                touched.insert(surface.cellAt(FaceCell{at.face, at.x / 5, at.y / 5}));
            }
        }
    }
    for (Cell cell = 0; cell < surface.cellCount(); ++cell)
        if (world.board().isOpen(cell) != (world.board().terrain().isFloor(cell) && !touched.contains(cell)))
            RC_FAIL("the board is wrong about cell " + std::to_string(cell));
}

/// Follows a match by its Changes alone.
struct Screen {
    IndexedScene scene;
    Frame frame;

    void follow(const Match& match) {
        scene.apply(match.changes());
        frame.update(scene);
        scene.markDrawn();
    }
    int brightnessAt(int x, int y) const {
        const Rgb pixel = frame.pixels()[scene.scene().surface().cellOnMap({x, y})];
        return pixel.red + pixel.green + pixel.blue;
    }
};

} // namespace

class GlideTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itWaitsAsAHeadAloneWithoutFoodOrCountdown() {
        ScriptedMatch game(setupOf(emptyLevel(Surface::torus(20, 20), {}, "glide")));
        const Entity before = *game.scene().body(0);
        game.run(10 * kTicksPerSecond);
        QCOMPARE(*game.scene().body(0), before);
        QCOMPARE(before.trail.size(), 1);
        QCOMPARE(before.figure(), Figure::Ribbon);
        QCOMPARE(game.world().seat(0).moves, 0);
        QVERIFY(itemsOf(game.scene()).empty());
        QCOMPARE(game.scene().stage()[Field::NoCountdown], 1);
        game.play("L");
        QCOMPARE(itemsOf(game.scene()).size(), 1U);
    }

    void anyKeyStartsItEvenTheWayThatItFaces() {
        for (const Heading heading : kHeadings) {
            ScriptedMatch game(field());
            TurnQueue keys;
            game.match().setPilot(0, &keys);
            keys.aim(heading, game.world(), *game.world().snakeOf(0));
            game.run(3 * kTicksPerMove);
            QCOMPARE(headOf(game), MapPoint(100 + 3 * stepX(heading), 20 + 3 * stepY(heading)));
        }
    }

    void itGoesTwelveCellsASecondInBlocksAFifthOfACellApart() {
        ScriptedMatch game(pen({"......>...................."}, {{"start-length", 23}}));
        game.play(">");
        game.run(kTicksPerSecond);
        QCOMPARE(headOf(game).x, 5 * (6 + 12) + 1);
        const Trail& trail = game.scene().body(0)->trail;
        QCOMPARE(trail.size(), 23);
        for (auto serial = trail.tailSerial(); serial < trail.headSerial(); ++serial)
            QCOMPARE(trail.at(serial + 1).place.x - trail.at(serial).place.x, kUnitsPerCell / 5);
    }

    void itTurnsAtAnyBlock() {
        ScriptedMatch game(field({{"start-length", 30}}));
        game.play(">>^>^>^^>^>^>>>");
        QCOMPARE(headOf(game), MapPoint(109, 14));
    }

    void onlyAHeadAloneReverses() {
        for (const int length : {1, 2}) {
            ScriptedMatch game(field({{"start-length", length}}));
            game.play(">><");
            QCOMPARE(headOf(game).x, length == 1 ? 101 : 103);
        }
    }

    void aQuickUTurnWaitsUntilItClearsTheBody() {
        for (const int side : {-1, 1}) {
            ScriptedMatch game(field({{"start-length", 80}, {"graze", 0}}));
            TurnQueue keys;
            game.match().setPilot(0, &keys);
            keys.aim(turned(Heading::East, side), game.world(), *game.world().snakeOf(0));
            keys.aim(Heading::West, game.world(), *game.world().snakeOf(0));
            game.run(35 * kTicksPerMove);
            QCOMPARE(game.length(), 80);
            QCOMPARE(headOf(game), MapPoint(70, 20 + 5 * side));
        }
    }

    void wallsAndEdgesKillBeyondAGraze() {
        for (const char* row : {">.#.", ">."}) {
            for (const int graze : {0, 1, 2}) {
                ScriptedMatch game(pen({row}, {{"graze", graze}}));
                game.play(times(5 + graze, '>'));
                QCOMPARE(game.length(), 1);
                game.play(">");
                QCOMPARE(game.world().outcome(), Outcome::Lost);
            }
        }
        for (const int askew : {1, 2}) {
            ScriptedMatch game(pen({"..#..", ">....", "..#.."}));
            game.play(times(askew, '^') + times(20, '>'));
            QCOMPARE(game.length(), askew == 1 ? 1 : 0);
        }
    }

    void theFirstTenBlocksBehindTheHeadAreHarmless() {
        // The head jumps back by warp onto its own tail, which is 10 or 11 blocks behind it.
        for (const int length : {11, 12}) {
            Level level = pen({".....>...."}, {{"start-length", length}, {"graze", 0}});
            level.warps = {{.from = 8, .to = 6, .oneWay = true}};
            ScriptedMatch game(level);
            game.play(times(15, '>'));
            QCOMPARE(game.length(), length == 11 ? 11 : 0);
        }
    }

    void theBodyKillsExceptForAFifthOfASecondAfterEating() {
        // It eats on its first or second move southwards, and has crossed its body after the 14th.
        for (const int movesSinceMeal : {12, 13}) {
            ScriptedMatch game(field({{"start-length", 95}, {"graze", 0}}));
            game.play(times(10, '^') + times(10, '<') + times(13 - movesSinceMeal, 'v'));
            game.stage(foodAt(18, 2, 0));
            game.play(times(18, 'v'));
            QCOMPARE(game.cues(Cue::Ate).size(), 1U);
            QCOMPARE(game.length(), movesSinceMeal == 12 ? 95 : 0);
        }
    }

    void theSlightestTouchEatsAndFiveBlocksAreOnePoint() {
        ScriptedMatch game(field(), foodAt(22, 3, 25));
        game.play(times(1, '^') + times(5, '>'));
        QCOMPARE(game.world().scoreOf(0), 0);
        game.play(times(27, '>'));
        QCOMPARE(game.length(), 26);
        QCOMPARE(game.world().scoreOf(0), 5);

        game.play(times(30, '>'));
        QCOMPARE(game.world().outcome(), Outcome::Lost);
        QCOMPARE(game.cues(Cue::Result), Cues({{0, 5}}));
        QCOMPARE(game.scene().stage()[Field::RestartsAtOnce], 1);
    }

    void threeKindsOfFoodAppearAtAFixedInterval() {
        const std::vector<Entity> served = servedIn(emptyLevel(Surface::cube(20), {}, "glide"), 60);
        std::set<std::tuple<Figure, int, Tick>> kinds;
        for (Tick due = served.front()[Field::Since]; const Entity& item : served) {
            QCOMPARE(item[Field::Since], std::exchange(due, due + ticksIn(1500)));
            kinds.emplace(item.figure(), item[Field::Value], item[Field::Until] - item[Field::Since]);
        }
        QVERIFY(kinds == decltype(kinds)({{Figure::Berry, 5, 12 * kTicksPerSecond},
                                          {Figure::Fruit, 10, 7 * kTicksPerSecond},
                                          {Figure::Star, 25, 4 * kTicksPerSecond}}));
    }

    void foodKeepsTwoCellsFromAnyWall() {
        const Level level = drawnLevel({">..........", "...........", "...........", "...........",
                                        "...........", "...........", "........#..", "..........."},
                                       {{"food-interval", 100}}, "glide");
        std::set<Cell> cells;
        for (const Entity& item : servedIn(level, 40))
            cells.insert(level.surface.cellAt(item.place));
        std::set<Cell> expected;
        for (int y = 2; y <= 5; ++y)
            for (int x = 2; x <= (y < 4 ? 8 : 5); ++x)
                expected.insert(level.surface.cellOnMap({x, y}));
        QCOMPARE(cells, expected);
    }

    void foodKeepsClearOfAWallThatHasRisen() {
        Level level = emptyLevel(Surface::torus(6, 6), {{"food-interval", 100}, {"speed", 100}}, "glide");
        level.starts = {{0}};
        ScriptedMatch game(level, [](World& world) { world.setTile(14, Tile::Wall); });
        game.play("L");
        game.run(kTicksPerSecond);
        QVERIFY(itemsOf(game.scene()).size() > 5);
        for (const Entity& item : itemsOf(game.scene()))
            QVERIFY(item.place.x / kUnitsPerCell == 5 || item.place.y / kUnitsPerCell == 5);
    }

    void foodRunsOutWithACue() {
        ScriptedMatch game(
            setupOf(emptyLevel(Surface::torus(99, 99), {{"food-interval", kNeverAgain}}, "glide")));
        game.play("L");
        const Entity item = itemsOf(game.scene()).front();
        game.run(item[Field::Until] - game.scene().tick() - 1);
        QCOMPARE(itemsOf(game.scene()).size(), 1U);
        game.run(1);
        QVERIFY(itemsOf(game.scene()).empty());
        QCOMPARE(game.cues(Cue::Expired), Cues({{kNoSeat, item[Field::Value]}}));
    }

    void aLevelDefinesFurtherKindsOfFood() {
        Level level = readLevel("format = 1\nmode = 'glide'\nsurface = 'torus:30x30'\n"
                                "[[food]]\nworth = 50\nlifetime = 2.5\nlook = 'orb'\n",
                                "my.coil");
        QVERIFY(std::ranges::any_of(servedIn(level, 60), [](const Entity& item) {
            return item.figure() == Figure::Orb && item[Field::Value] == 50 &&
                   item[Field::Until] - item[Field::Since] == 300;
        }));
        changeMode(level, modeNamed("classic"));
        QVERIFY(level.things.empty());
    }

    void whatCannotBePlayedIsRefusedWithItsLine() {
        const QString food = "[[food]]\nworth = 5\nlook = 'orb'\n";
        QVERIFY(refusalOf("glide", food).startsWith("my.coil:4: \"lifetime\" is missing"));
        QVERIFY(refusalOf("glide", food + "lifetime = 0").startsWith("my.coil:7: lifetime"));
        QVERIFY(refusalOf("classic", food + "lifetime = 1").contains("extra-rules = [\"timed-food\"]"));
        QCOMPARE(
            refusalOf("glide", "extra-rules = ['snakes']"),
            "my.coil:4: the rule \"snakes\" moves snakes, which \"gliders\" does already; choose another "
            "mode instead");
        QVERIFY(
            refusalOf("glide", "extra-rules = ['rivals']").endsWith("a mode that has the rule \"snakes\""));
        QVERIFY(refusalOf("cube", "extra-rules = ['gliders']").contains("which \"snakes\" does already"));
        QVERIFY(refusalOf("glide", "[rules]\nsolid-tail = true").endsWith("which the mode glide lacks"));
    }

    void aWarpCatchesAHeadWhoseCentreCrossesIt() {
        for (const int askew : {0, 2, 3}) {
            Level level = field({{"start-length", 9}});
            level.warps = {{level.surface.cellOnMap({22, 4}), level.surface.cellOnMap({3, 1})}};
            ScriptedMatch game(level);
            game.play(times(askew, 'v') + times(12, '>'));
            QCOMPARE(headOf(game), askew < 3 ? MapPoint(17, 5) : MapPoint(112, 23));
            QCOMPARE(game.cues(Cue::Warped).size(), askew < 3 ? 1U : 0U);
        }
    }

    void headsThatMeetBothDieAndShareAMealIfTheyLive() {
        ScriptedMatch game(pen({">...<"}), foodAt(2, 0, 5));
        game.play(times(8, '>'), times(8, '<'));
        QCOMPARE(game.cues(Cue::Ate), Cues({{0, 5}, {1, 5}}));
        QVERIFY(game.cues(Cue::Died).empty());
        game.play(">", "<");
        QCOMPARE(game.cues(Cue::Died), Cues({{0, 4}, {1, 4}}));
    }

    void otherModesRulesCountInBlocks() {
        Level level = pen({".....>......", "............", "...^........", "............", "............",
                           "............", "............"},
                          {{"start-length", 20}, {"kill-speed-up", 50}});
        level.extraRules = {"bounty", "speed-up"};
        ScriptedMatch game(level);
        game.play("", times(9, '^'));
        QCOMPARE(game.cues(Cue::Bounty), Cues({{0, 5}}));
        QCOMPARE(game.world().snakeOf(0)->speed, 18 * kMilli);
    }

    void blocksOverlapExactlyWhenTheyCoverTheSameSpot() {
        for (const Surface& surface : {Surface::torus(3, 4), Surface::cube(2), Surface::cube(3)}) {
            const Surface fine = finer(surface);
            std::vector<std::pair<Footprint, std::set<Cell>>> blocks;
            for (Cell cell = 0; cell < fine.cellCount(); ++cell) {
                const Place centre = fine.placeOf({cell});
                const Place place{centre.x / 5, centre.y / 5, 0, centre.face};
                blocks.emplace_back(Footprint(surface, place), fineCellsUnder(fine, place));
            }
            for (const auto& [footprint, spots] :
                 std::span(blocks).first(fine.cellCount() / surface.faceCount())) {
                for (const auto& [otherFootprint, otherSpots] : blocks) {
                    const auto isShared = [&others = otherSpots](Cell spot) { return others.contains(spot); };
                    bool overlaps = false;
                    for (const Patch& patch : footprint)
                        for (const Patch& other : otherFootprint)
                            overlaps |= patch.cell == other.cell && overlapOf(patch.centre, other.centre) > 0;
                    QCOMPARE(overlaps, std::ranges::any_of(spots, isShared));
                }
            }
        }
    }

    void seatOrderDecidesNothing() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed, "level");
            Level level =
                emptyLevel(anySurface(random), {{"food-interval", 100}, {"food-clearance", 0}}, "glide");
            level.extraRules = {"bounty", "speed-up"};
            const int spacing = level.surface.cellCount() / 6;
            for (int seat = 0; seat < 6; ++seat)
                level.starts.push_back({seat * spacing + random.below(spacing), kHeadings[random.below(4)]});
            Level reversed = level;
            std::ranges::reverse(reversed.starts);

            ScriptedMatch first(setupOf(level, 6, Control::Bot, seed));
            ScriptedMatch second(setupOf(reversed, 6, Control::Bot, seed));
            std::vector<Scribbler> pilots{0, 1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0};
            for (int seat = 0; seat < 6; ++seat) {
                first.match().setPilot(seat, &pilots[seat]);
                second.match().setPilot(seat, &pilots[6 + seat]);
            }
            for (int moment = 0; moment < 60; ++moment) {
                first.run(7);
                second.run(7);
                for (int seat = 0; seat < 6; ++seat) {
                    RC_ASSERT(first.length(seat) == second.length(5 - seat));
                    RC_ASSERT(first.world().seat(seat).moves == second.world().seat(5 - seat).moves);
                }
            }
        }));
    }

    void withAnyRulesTheBoardAndTheChangesAgreeWithTheScene() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed, "level");
            Level level = emptyLevel(anySurface(random),
                                     {{"start-length", 1 + random.below(30)},
                                      {"graze", random.below(3)},
                                      {"food-interval", 200},
                                      {"food-clearance", random.below(2)}},
                                     "glide");
            level.tiles[20] = Tile::Wall;
            level.warps = {{7, 41, random.below(2) == 0}};
            for (const RuleSpec* rule : ruleBook())
                if (random.below(3) == 0)
                    level.extraRules.emplace_back(rule->name);
            Match match = startMatch(setupOf(level, 1 + random.below(4), Control::Bot, seed));
            std::vector<Scribbler> pilots{0, 1, 2, 3};
            for (int seat = 0; seat < 4; ++seat)
                match.setPilot(seat, &pilots[seat]);
            Screen screen;
            IndexedScene neverDrawn;
            for (int tick = 0; tick < 5 * kTicksPerSecond; ++tick, match.step()) {
                screen.follow(match);
                neverDrawn.apply(match.changes());
                if (tick % 101 != 0)
                    continue;
                Frame afresh;
                afresh.update(neverDrawn);
                RC_ASSERT(screen.scene.scene() == match.scene());
                RC_ASSERT(std::ranges::equal(screen.frame.pixels(), afresh.pixels()));
                requireThatBoardShowsEveryBlock(match.world());
            }
        }));
    }

    void everyGradeOfBotPlaysOnEverySurfaceWithoutAKey() {
        for (const BotKind& kind : botKinds()) {
            for (const Surface& surface :
                 {Surface::plane(30, 20), Surface::torus(20, 20), Surface::cube(10)}) {
                ScriptedMatch game(setupOf(emptyLevel(surface, {}, "glide"), 1, Control::Bot));
                const auto bot = makeBot(kind, game.world(), 0);
                game.match().setPilot(0, bot.get());
                game.run(60 * kTicksPerSecond);
                QVERIFY(game.world().seat(0).moves > 0);
                QVERIFY2(kind.name == "drift" || game.world().scoreOf(0) >= 15,
                         std::string(kind.name).c_str());
            }
        }
    }

    void aBotTakesOverFromAnywhereBetweenTheCells() {
        for (int north = 0; north < 5; ++north) {
            for (int east = 1; east <= 12; ++east) {
                ScriptedMatch game(
                    pen({"...........", "...........", ".......>...", "...........", "..........."},
                        {{"start-length", 30}}));
                game.play(times(north, '^') + times(east, '>'));
                const auto bot = makeBot(standardBotKind(), game.world(), 0);
                game.match().setPilot(0, bot.get());
                game.submit(0, Input::Action::HandOver);
                game.run(3 * kTicksPerSecond);
                QVERIFY2(game.length() == 30, qPrintable(QString("%1 north, %2 east").arg(north).arg(east)));
                QVERIFY(headOf(game).x % 5 == 0 || headOf(game).y % 5 == 0);
            }
        }
    }

    void aParadeHoldsItsLengthInBlocks() {
        for (const Surface& surface : {Surface::plane(120, 120), Surface::cube(48)}) {
            Setup setup = setupOf(emptyLevel(surface, {{"speed", 600 * kMilli}}, "glide"), 2, Control::Bot);
            setup.parade = 20'000;
            ScriptedMatch game(setup);
            QCOMPARE(game.length(1), 20'000);
            game.run(10 * kTicksPerSecond);
            QCOMPARE(game.length(0) + game.length(1), 40'000);
            QCOMPARE(game.world().seat(0).moves, 30'000);
            QVERIFY(game.scene().body(0)->trail.tailSerial() == 30'000);
        }
    }

    void onLedsTheHeadIsBrightestAndEachTenthBlockIsABand() {
        Match match = startMatch(setupOf(field({{"start-length", 60}})));
        Screen screen;
        screen.follow(match);
        for (int x = 11; x < 20; ++x) {
            QVERIFY(screen.brightnessAt(x, 4) < screen.brightnessAt(20, 4));
            QVERIFY(screen.brightnessAt(x, 4) != screen.brightnessAt(x - 1, 4));
            QCOMPARE(screen.brightnessAt(x, 4), screen.brightnessAt(x - 2, 4));
        }
    }

    void onLedsTheFoodsFadeEachToItsOwnRhythm() {
        ScriptedMatch game(field(), [](World& world) {
            for (Cell cell = 0; const Figure look : {Figure::Berry, Figure::Fruit, Figure::Star})
                world.removeAfter(world.placeItem(cell++, look, 5), ticksIn(4800));
        });
        Screen screen;
        screen.follow(game.match());
        std::array<int, 3> flashes{};
        const Screen fresh = screen;
        for (Tick tick = 1; tick < ticksIn(4800); ++tick) {
            const Screen before = screen;
            game.run(1);
            screen.follow(game.match());
            for (int x = 0; x < 3; ++x)
                flashes[x] += screen.brightnessAt(x, 0) > before.brightnessAt(x, 0);
        }
        QCOMPARE(flashes, (std::array{0, 4, 7}));
        for (int x = 0; x < 3; ++x)
            QVERIFY(screen.brightnessAt(x, 0) > 0 &&
                    screen.brightnessAt(x, 0) < fresh.brightnessAt(x, 0) / 4);
    }
};

QTEST_APPLESS_MAIN(GlideTest)
#include "glide_test.moc"
