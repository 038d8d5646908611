#include "core/bots/bots.h"
#include "core/frame/frame.h"
#include "core/level/reach.h"
#include "core/rules/rivals/rival_pilot.h"
#include "core/rules/terrain/wall_sites.h"
#include "core/search/search_trace.h"
#include "tests/support/scripted_match.h"

#include <QTest>

using namespace coil;
using namespace coil::rules;
using namespace coil::testing;

namespace {

using Rows = std::vector<std::string>;

/// Nothing happens by chance unless the settings ask for it.
SettingValues calm(SettingValues settings = {}) {
    settings.insert({{"start-length", 2},
                     {"start-power-ups", 0},
                     {"power-up-interval", 3600 * kMilli},
                     {"power-up-growth", 0},
                     {"start-walls", 0},
                     {"wall-every", 0}});
    return settings;
}

/// A wide field, whose top row is given.
Level fieldBelow(std::string top, const SettingValues& settings) {
    top.resize(60, '.');
    Rows rows(30, std::string(top.size(), '.'));
    rows.front() = top;
    return drawnLevel(rows, calm(settings), "rivals");
}

std::vector<const Snake*> rivalsOf(const World& world) {
    std::vector<const Snake*> rivals;
    for (const Snake& snake : world.snakes())
        if (snake.alive && snake.seat == kNoSeat)
            rivals.push_back(&snake);
    return rivals;
}

int wallCount(const Scene& scene) {
    return static_cast<int>(std::ranges::count(scene.tiles(), Tile::Wall));
}

/// One rival with its head on the map's last start, beside a player on the first that stands still.
class OneRival {
public:
    explicit OneRival(const Rows& rows, int length = 2, std::vector<Warp> warps = {})
        : game(setupOf(levelOf(rows, std::move(warps))),
               [this, length](World& world) { lay(world, length); }) {}

    void runMoves(int moves) { game.run(moves * kTicksPerSecond / kSpeed); }
    MapPoint head() const { return game.world().surface().mapPoint(rival->head.cell); }
    SearchTrace trace() {
        SearchTrace trace;
        game.match().explain(*rival, trace);
        return trace;
    }
    MapPoint goal() { return game.world().surface().mapPoint(trace().path.back()); }

    std::optional<RivalPilot::Searches> searches;
    std::optional<RivalPilot> pilot;
    const Snake* rival = nullptr;
    ScriptedMatch game;

private:
    static constexpr int kSpeed = 10;

    static Level levelOf(const Rows& rows, std::vector<Warp> warps) {
        Level level = drawnLevel(rows, calm({{"speed", kSpeed * kMilli}, {"rival-speed", 100}}), "rivals");
        level.warps = std::move(warps);
        return level;
    }

    void lay(World& world, int length) {
        world.snakeOf(0)->due = kNever;
        Snake& snake = world.spawnSnake(kNoSeat, std::span(world.setup().level.starts).last(1));
        snake.growth = length - 1;
        snake.pilot = &pilot.emplace(world, searches.emplace(world), false);
        rival = &snake;
    }
};

/// A match of one bot, which lasts if the bot is on parade.
struct BotMatch {
    BotMatch(Surface surface, std::uint64_t seed, const SettingValues& settings = {}, int parade = 0)
        : match(startMatch(setupFor(surface, seed, settings, parade))),
          bot(makeBot(standardBotKind(), match.world(), 0)) {
        match.setPilot(0, bot.get());
    }

    static Setup setupFor(Surface surface, std::uint64_t seed, const SettingValues& settings, int parade) {
        Setup setup = setupOf(emptyLevel(surface, settings, "rivals"), 1, Control::Bot, seed);
        setup.parade = parade;
        return setup;
    }

    /// Where the last tick cued something.
    std::vector<Cell> cued(Cue cue) const {
        std::vector<Cell> cells;
        for (const Change& change : match.changes())
            if (const auto* effect = std::get_if<change::Effect>(&change); effect && effect->cue == cue)
                cells.push_back(match.scene().surface().cellAt(effect->place));
        return cells;
    }

    Match match;
    std::unique_ptr<Pilot> bot;
};

const std::array kSurfaces{Surface::plane(24, 16), Surface::torus(24, 16), Surface::cube(8)};

/// The drawing with a `+` on each floor cell where a wall may rise.
TextPicture sitesOf(const Rows& rows, std::vector<Warp> warps = {}) {
    Level level = drawnLevel(rows, calm({{"start-length", 1}}), "rivals");
    level.warps = std::move(warps);
    const ScriptedMatch game(level);
    WallSites sites(game.world());
    TextPicture picture = game.picture();
    for (Cell cell = 0; cell < level.surface.cellCount(); ++cell)
        if (const MapPoint at = level.surface.mapPoint(cell); sites.accepts(cell, 3))
            picture.rows[at.y][at.x] = '+';
    return picture;
}

} // namespace

class RivalsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void powerUpsAppearOnATimerUpToTheirLimit() {
        ScriptedMatch game(fieldBelow(">", {{"speed", 100}, {"power-up-interval", 500}, {"power-ups", 3}}));
        for (const int count : {0, 1, 2, 3, 3}) {
            game.run(ticksIn(500) - 1);
            QCOMPARE(game.world().itemCount(Figure::PowerUp), count);
            game.run(1);
        }
    }

    void aPowerUpGrowsItsEaterAndScoresOne() {
        ScriptedMatch game(fieldBelow(".>*", {{"power-up-growth", 2}}));
        game.play(">>>");
        QCOMPARE(game.length(), 4);
        QCOMPARE(game.world().scoreOf(0), 1);
    }

    void everyThirdPowerUpBringsARival() {
        ScriptedMatch game(fieldBelow(".>*******", {}));
        for (const unsigned rivals : {0, 0, 1, 1, 1, 2, 2}) {
            game.play(">");
            QCOMPARE(game.cues(Cue::RivalArrived).size(), rivals);
            QCOMPARE(rivalsOf(game.world()).size(), rivals);
        }
        QCOMPARE(game.scene()[rivalsOf(game.world()).front()->body].figure(), Figure::Rival);
    }

    void aRivalsMealsScoreNothingAndBringNoRival() {
        OneRival staged({".>.....", ">.***.."});
        staged.runMoves(5);
        QCOMPARE(staged.game.cues(Cue::Ate).size(), 3U);
        QCOMPARE(staged.game.world().scoreOf(0), 0);
        QCOMPARE(staged.game.cues(Cue::RivalArrived), Cues{});
    }

    void rivalsArriveWellClearAndNeverHeadingAtThePlayer() {
        for (const Surface surface : kSurfaces) {
            for (int seed = 0; seed < 60; ++seed) {
                const BotMatch game(surface, seed, {{"rivals", 3}, {"start-length", 6}});
                const World& world = game.match.world();
                QCOMPARE(rivalsOf(world).size(), 3U);
                for (const Snake* rival : rivalsOf(world)) {
                    QVERIFY(stepsBetween(surface, rival->head.cell, world.snakeOf(0)->head.cell) >= 8);
                    Pose pose = rival->head;
                    for (int step = 0; step < 100 && pose.cell != kNoCell; ++step, pose = surface.step(pose))
                        QVERIFY(world.board().snakeAt(pose.cell) != world.snakeOf(0)->index);
                }
            }
        }
    }

    void aRivalTakesAShortestRouteToTheFurthestPowerUp() {
        OneRival staged({".>..#...*", //
                         "....#....", //
                         ">.*.#....", //
                         "*........"});
        staged.runMoves(1);
        QCOMPARE(staged.goal(), (MapPoint{8, 0}));
        staged.runMoves(11);
        QCOMPARE(staged.head(), (MapPoint{8, 0}));
    }

    void itKeepsItsGoalUntilThatIsEatenAndThenTakesTheFurthestFromWhereItIs() {
        OneRival staged({".>..................", //
                         "*...>.........*...*.", //
                         "...................."});
        staged.runMoves(9);
        QCOMPARE(staged.head(), (MapPoint{13, 1}));
        QCOMPARE(staged.goal(), (MapPoint{18, 1}));
        staged.game.stage(
            [](World& world) { world.remove(world.board().itemAt(world.surface().cellOnMap({18, 1}))); });
        staged.runMoves(1);
        QCOMPARE(staged.goal(), (MapPoint{0, 1}));
    }

    void itReplansAsSoonAsAWallOrABodyCutsItsRoute() {
        for (const bool byWall : {true, false}) {
            OneRival staged({".>........", ">........*", ".........."});
            staged.runMoves(1);
            const Cell cut = staged.trace().path[6];
            staged.game.stage([&](World& world) {
                if (byWall)
                    world.setTile(cut, Tile::Wall);
                else
                    world.spawnSnake(kNoSeat, std::array{Pose{cut}}).due = kNever;
            });
            staged.runMoves(1);
            QCOMPARE(std::ranges::count(staged.trace().path, cut), 0);
            staged.runMoves(9);
            QCOMPARE(staged.head(), (MapPoint{9, 1}));
        }
    }

    void itGoesThroughAWarpAndTurnsRoundBehindIt() {
        OneRival staged({".>..#.......", ">...#...*...", "....#......."}, 3, {{15, 21, true}});
        staged.runMoves(7);
        QVERIFY(staged.rival->alive);
        QCOMPARE(staged.game.cues(Cue::Ate).size(), 1U);
    }

    void withoutARouteItStaysAliveEvenWithNoCellToSpare() {
        OneRival staged({".>.#*", "#####", ">..##", "...##"}, 6);
        staged.runMoves(200);
        QVERIFY(staged.rival->alive);
        QVERIFY(staged.trace().path.empty());
    }

    void whenDoomedItTakesTheLargestPocket() {
        OneRival staged({".>.#*####", "#########", "..v......", "##.######"}, 20);
        staged.runMoves(6);
        QVERIFY(staged.rival->alive);
        staged.runMoves(1);
        QVERIFY(!staged.rival->alive);
    }

    void aRivalThatCrashesIntoThePlayerScoresThreeAndVanishes() {
        OneRival staged({".>", "#.", "#^"});
        staged.runMoves(2);
        QCOMPARE(staged.game.world().scoreOf(0), 3);
        QCOMPARE(staged.game.cues(Cue::RivalCrashed), (Cues{{0, 3}}));
        staged.game.run(kTicksPerSecond);
        QCOMPARE(staged.game.picture(), drawn({"aA", "#.", "#."}));
    }

    void aRivalThatCrashesIntoAWallScoresNothing() {
        OneRival staged({".>", "##", "#.", "#^"});
        staged.runMoves(2);
        QVERIFY(!staged.rival->alive);
        QCOMPARE(staged.game.world().scoreOf(0), 0);
    }

    void rivalsAreNoFasterThanThePlayerEvenWhenMealsSpeedSnakesUp() {
        Level level = emptyLevel(
            Surface::torus(30, 30),
            {{"rivals", 4}, {"rival-speed", 100}, {"power-ups", 60}, {"start-power-ups", 60}}, "rivals");
        level.extraRules = {"speed-up"};
        ScriptedMatch game(setupOf(level), [](World& world) { world.snakeOf(0)->due = kNever; });
        for (int tick = 0; tick < 10 * kTicksPerSecond; ++tick) {
            game.run(1);
            for (const Snake* rival : rivalsOf(game.world()))
                QVERIFY(game.scene()[rival->body][Field::Period] >= (*game.scene().body(0))[Field::Period]);
        }
        QVERIFY(game.cues(Cue::Ate).size() > 10);
    }

    void theNumberOfRivalsIsKeptUpOnParade() {
        BotMatch game(Surface::plane(80, 48), 1, {{"rivals", 30}, {"rival-every", 0}}, 200);
        QCOMPARE(rivalsOf(game.match.world()).size(), 30U);
        int arrivals = 0;
        for (int tick = 0; tick < 60 * kTicksPerSecond; ++tick) {
            game.match.step();
            arrivals += std::ssize(game.cued(Cue::RivalArrived));
            const auto living = rivalsOf(game.match.world()).size();
            QVERIFY(living >= 28 && living <= 30);
        }
        QVERIFY(arrivals > 0);
    }

    void thePlayersDeathEndsTheMatch() {
        ScriptedMatch game(fieldBelow(".>*", {}));
        game.play(">^");
        QCOMPARE(game.world().outcome(), Outcome::Lost);
        QCOMPARE(game.cues(Cue::Result), (Cues{{0, 1}}));
    }

    void withSeveralSeatsTheLastDeathEndsItAndTheBestScoreWins() {
        ScriptedMatch game(fieldBelow(".>*...>", {}));
        game.play(">^", ">>");
        QCOMPARE(game.world().outcome(), Outcome::Running);
        game.play("", "^");
        QCOMPARE(game.world().outcome(), Outcome::Won);
        QCOMPARE(game.scene().stage().seat(), 0);
        QCOMPARE(game.cues(Cue::Result), (Cues{{0, 1}, {1, 0}}));
    }

    void peopleDoNotWaitForBots() {
        Setup setup = setupOf(fieldBelow(".>....>", {}));
        setup.seats.push_back(Control::Bot);
        ScriptedMatch game(setup);
        game.play("^", ">");
        QCOMPARE(game.world().outcome(), Outcome::Drawn);
    }

    void theArenaStartsWithWallsThatTheSeedPlaces() {
        for (const Surface surface : kSurfaces) {
            const BotMatch first(surface, 1);
            QCOMPARE(wallCount(first.match.scene()), 5);
            QVERIFY(
                !std::ranges::equal(first.match.scene().tiles(), BotMatch(surface, 2).match.scene().tiles()));
        }
    }

    void aWallIsAnnouncedForEveryTwoPointsAndRisesLater() {
        Level level = fieldBelow(".>*****", {{"rival-every", 0}});
        level.settings.erase("wall-every");
        ScriptedMatch game(level);
        for (const unsigned warnings : {0, 1, 1, 2, 2}) {
            game.play(">");
            QCOMPARE(game.cues(Cue::WallWarning).size(), warnings);
        }
        QCOMPARE(wallCount(game.scene()), 0);
        game.run(4 * kTicksPerSecond);
        QCOMPARE(wallCount(game.scene()), 2);
    }

    void aWallKeepsClearOfHeadsItemsAndWarps() {
        QCOMPARE(sitesOf({"...................", //
                          "...................", //
                          "..>.......*........", //
                          "...................", //
                          "..................."},
                         {{18, 94}}),
                 drawn({"+.++++++.....+++..o", //
                        ".+.+++++.....+++...", //
                        "+.A...++..*..+++...", //
                        ".+.+++++.....+++...", //
                        "+.++++++.....+++..o"}));
    }

    void aWallNeitherSplitsTheFloorNorMakesADeadEnd() {
        QCOMPARE(sitesOf({"<....#.....", //
                          ".....#.....", //
                          "...........", //
                          ".....#.....", //
                          ".....#....."}),
                 drawn({"A.+.+#+.+.+", //
                        ".+++.#.+++.", //
                        "++++...++++", //
                        ".+++.#.+++.", //
                        "+.+.+#+.+.+"}));
    }

    void everyWallIsFairAtTheMomentWhenItRises() {
        for (const Surface surface : kSurfaces) {
            BotMatch game(surface, 1,
                          {{"power-up-points", 40}, {"rivals", 2}, {"rival-every", 0}, {"wall-warning", 500}},
                          4);
            const World& world = game.match.world();
            const Terrain& terrain = world.board().terrain();
            std::map<Cell, Tick> announcedAt;
            int risen = 0;
            for (int tick = 0; tick < 60 * kTicksPerSecond; ++tick) {
                game.match.step();
                for (const Cell wall : game.cued(Cue::WallRose)) {
                    ++risen;
                    QCOMPARE(world.tick() - announcedAt[wall], ticksIn(500));
                    QCOMPARE(world.board().snakeAt(wall), kNoSnake);
                    QCOMPARE(std::ssize(reachableFloor(terrain, {})),
                             surface.cellCount() - wallCount(world.scene()));
                    for (const Snake& snake : world.snakes())
                        QVERIFY(!snake.alive || terrain.step(snake.head).cell != wall);
                    for (const Entity& item : world.scene().entities())
                        QVERIFY(item.kind != Kind::Item ||
                                stepsBetween(surface, surface.cellAt(item.place), wall) > 2);
                }
                for (const Cell wall : game.cued(Cue::WallWarning))
                    announcedAt[wall] = world.tick();
            }
            QVERIFY2(risen > 40, qPrintable(QString::number(risen)));
        }
    }

    void classicCanSwitchOnEachRuleAndStartsEveryRoundAfresh() {
        Level level = emptyLevel(Surface::plane(30, 20), {{"rivals", 2}});
        level.extraRules = {"power-ups", "rising-walls", "rivals"};
        ScriptedMatch game(setupOf(level, 2));
        const int walls = wallCount(game.scene());
        while (game.scene().stage()[Field::Round] == 1)
            game.run(1);
        QVERIFY(walls > 0);
        QCOMPARE(wallCount(game.scene()), walls);
        QCOMPARE(rivalsOf(game.world()).size(), 2U);
        QCOMPARE(game.world().itemCount(Figure::Apple), 1);
        QCOMPARE(game.world().itemCount(Figure::PowerUp), 5);
    }

    void theOverlayShowsTheRouteBeingFollowedAndLeavesTheMatchAsItIs() {
        for (const Surface surface : kSurfaces) {
            BotMatch watched(surface, 1, {{"rivals", 3}}, 4);
            BotMatch unwatched(surface, 1, {{"rivals", 3}}, 4);
            SearchTrace trace;
            int routes = 0;
            for (int tick = 0; tick < 10 * kTicksPerSecond; ++tick) {
                watched.match.step();
                unwatched.match.step();
                for (const Snake* rival : rivalsOf(watched.match.world())) {
                    QVERIFY(watched.match.explain(*rival, trace));
                    if (trace.path.empty())
                        continue;
                    ++routes;
                    QCOMPARE(trace.path.front(), rival->head.cell);
                    QCOMPARE(std::ranges::count(trace.searched, trace.path.back()), 1);
                }
            }
            QVERIFY(routes > 1000);
            QCOMPARE(hashOf(watched.match.scene()), hashOf(unwatched.match.scene()));
        }
    }

    void anAnnouncedWallFlashesOnLeds() {
        ScriptedMatch game(fieldBelow(".>*", {{"wall-every", 1}}));
        IndexedScene scene;
        Frame frame;
        const auto follow = [&] {
            scene.apply(game.match().changes());
            frame.update(scene);
            scene.markDrawn();
        };
        for (follow(); scene.all(Kind::Prop).empty(); follow())
            game.run(1);
        const Entity sign = game.scene()[scene.all(Kind::Prop).front()];
        for (const bool isLit : {true, false, true}) {
            QCOMPARE(frame.pixels()[game.scene().surface().cellAt(sign.place)] == colourOf(sign), isLit);
            for (int tick = 0; tick < kBlinkTicks / 2; ++tick, follow())
                game.run(1);
        }
    }
};

QTEST_APPLESS_MAIN(RivalsTest)
#include "rivals_test.moc"
