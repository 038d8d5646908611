#include "core/rules/blaze/buildings.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/blaze/villager_list.h"
#include "core/scene/building.h"
#include "core/surface/clearance.h"
#include "tests/support/scripted_match.h"

#include <QTest>

#include <sstream>

using namespace coil;
using namespace coil::rules;
using namespace coil::testing;

namespace {

constexpr Tick kSecond = kTicksPerSecond;

/// An open field where nothing happens by itself. A serpent of 40 heads east from [24, 10], at 10 cells a
/// second, and takes two moves for a right angle.
Level field(SettingValues settings = {}, Surface surface = Surface::plane(100, 60)) {
    settings.insert({{"summoning-time", 0},
                     {"speed", 10 * kMilli},
                     {"speed-gain", 0},
                     {"turn-rate", 3600},
                     {"vertebra-density", 0},
                     {"villagers", 0},
                     {"throw-range", 60 * kMilli},
                     {"wind-up", 300 * kMilli},
                     {"villager-distance", 0}});
    Level level = emptyLevel(surface, std::move(settings), "blaze");
    level.starts = {{surface.cellOnMap({24, 10}), Heading::East}};
    return level;
}

Level with(Level level, const ThingSpec& material, std::initializer_list<MapPoint> sites, int side = 3) {
    for (const MapPoint site : sites)
        level.things.push_back(buildingAt(material, level.surface.cellOnMap(site), side));
    return level;
}

Level withTower(Level level, const std::string& type, MapPoint site) {
    level.extraRules = {"ice-towers"};
    level.things.push_back({.type = type, .cell = level.surface.cellOnMap(site)});
    return level;
}

/// A Script from legs such as ">10 v4": a character, and for how many cells it is repeated.
std::string legs(const std::string& text) {
    std::istringstream words(text);
    std::string moves;
    char move = 0;
    for (int cells = 0; words >> move >> cells;)
        moves.append(cells * kVertebraePerCell, move);
    return moves;
}

std::vector<Entity> all(const ScriptedMatch& game, Figure figure) {
    std::vector<Entity> found;
    std::ranges::copy_if(game.scene().entities(), std::back_inserter(found), [figure](const Entity& entity) {
        return entity.kind != Kind::Stage && entity.figure() == figure;
    });
    return found;
}

/// A character for each building, in the level's order: `#` while it stands, and `.` for a ruin.
std::string town(const ScriptedMatch& game) {
    std::string text;
    for (const EntityId id : buildingsOf(game.scene()))
        text += isStanding(game.scene()[id]) ? '#' : '.';
    return text;
}

Place headOf(const ScriptedMatch& game) {
    return game.scene().body(0)->place;
}
MapPoint pointOf(const ScriptedMatch& game, Place place) {
    return game.scene().surface().mapPoint(game.scene().surface().cellAt(place));
}
int flameColourOf(const ScriptedMatch& game) {
    return (*game.scene().player(0))[Field::Lives];
}

/// Stands a villager on a cell, who throws along a heading after a while.
void post(ScriptedMatch& game, MapPoint point, Heading heading, Tick delay = 1) {
    game.stage([&](World& world) {
        const Place place = world.surface().placeOf({world.surface().cellOnMap(point), heading});
        VillagerList& people = world.part<VillagerList>();
        people.add(place, place);
        people.send(people.villagers().back().id, VillagerState::WindingUp, place, 0, delay);
    });
}

/// Throws from two cells south of the serpent's row, at the vertebra so many cells behind the head.
void hitBody(ScriptedMatch& game, int cellsBehind) {
    const MapPoint head = pointOf(game, headOf(game));
    post(game, {head.x - cellsBehind, head.y + 2}, Heading::North);
    game.run(kSecond / 5);
}

/// Throws from three cells before a serpent that heads east.
void hitHead(ScriptedMatch& game) {
    const MapPoint head = pointOf(game, headOf(game));
    post(game, {head.x + 3, head.y}, Heading::West);
    game.run(kSecond / 5);
}

} // namespace

class BlazeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTowerShowsAFanOfIceToAHeadInRangeAndThenFiresIt() {
        ScriptedMatch distant(withTower(field(), "ice-tower", {50, 30}));
        distant.run(5 * kSecond);
        QVERIFY(distant.cues(Cue::WoundUp).empty());

        ScriptedMatch game(withTower(field(), "ice-tower", {36, 19}));
        game.run(kSecond / 2);
        QCOMPARE(all(game, Figure::FormingIce).size(), 3U);
        QVERIFY(all(game, Figure::Ice).empty());
        game.run(kSecond * 3 / 4);
        QVERIFY(all(game, Figure::FormingIce).empty());
        QCOMPARE(all(game, Figure::Ice).size(), 3U);
        game.run(kSecond);
        QCOMPARE(game.cues(Cue::TailBroke).size() + game.cues(Cue::Frozen).size(), 1U);
    }

    void parriedIceSilencesATower() {
        const auto volleys = [](const std::string& moves) {
            ScriptedMatch game(withTower(field({{"tower-range", 60 * kMilli},
                                                {"tower-interval", 3 * kMilli},
                                                {"parry-time", 3 * kMilli},
                                                {"start-length", 48}}),
                                         "ice-tower", {36, 17}));
            game.play(moves);
            game.run(5 * kSecond);
            return std::pair(game.cues(Cue::WoundUp).size(), game.cues(Cue::Silenced).size());
        };
        QCOMPARE(volleys(".").first, 2U);
        QVERIFY(volleys("P") == (std::pair<std::size_t, std::size_t>(1, 1)));
    }

    void aKeepTakesThreeLoopsAndAnswersEachWithARing() {
        ScriptedMatch game(withTower(field({{"tower-range", 0}, {"start-length", 150}}), "keep", {30, 17}));
        game.play(legs(">13 v14 <14 ^15"));
        QCOMPARE(game.cues(Cue::Cracked), (Cues{{0, 2}}));
        QCOMPARE(all(game, Figure::FormingIce).size(), 16U);
        QCOMPARE(town(game), "#");
        game.play(legs("^2 >17 v19 <14 ^20"));
        QCOMPARE(game.cues(Cue::Cracked).size(), 2U);
        game.play(legs(">11 v17 <14 ^12 >5"));
        QCOMPARE(town(game), ".");
        QVERIFY(game.world().outcome() == Outcome::Won && all(game, Figure::FormingIce).empty());
    }

    void theWitchSummonsBeforeTheSerpentMoves() {
        ScriptedMatch game(field({{"summoning-time", 2 * kMilli}}));
        const Place start = headOf(game);
        QCOMPARE(game.scene().stage()[Field::NoCountdown], 1);
        QCOMPARE(all(game, Figure::Witch).size(), 1U);
        game.run(2 * kSecond);
        QCOMPARE(headOf(game), start);
        QCOMPARE(game.cues(Cue::Summoned).size(), 1U);
        game.run(kSecond);
        QCOMPARE(headOf(game).x, start.x + 10 * kUnitsPerCell);
    }

    void steeringOrAButtonSkipsTheOpening() {
        for (const char* key : {">", "L", "C"}) {
            ScriptedMatch game(field({{"summoning-time", 2 * kMilli}}));
            const Place start = headOf(game);
            game.play(key);
            QVERIFY(headOf(game) != start);
            QCOMPARE(all(game, Figure::Witch).front()[Field::Until], game.scene().tick());
            QCOMPARE(game.length(), 40);
        }
    }

    void turningIsLimited() {
        ScriptedMatch game(field({{"turn-rate", 90}}));
        game.play(std::string(10, 'v')); // Half a second.
        QVERIFY(std::abs(headOf(game).angle - kQuarterTurn / 2) < 10);
        game.play(std::string(20, 'v'));
        QCOMPARE(headOf(game).angle, kQuarterTurn);
    }

    void aSerpentSlidesAlongWallsAndEdges() {
        Level level = with(field(), kStoneBuilding, {{40, 8}}, 9);
        for (int y = 0; y < 50; ++y)
            level.tiles[level.surface.cellOnMap({60, y})] = Tile::Wall;
        ScriptedMatch game(level);
        Random random(1, "keys");
        for (int leg = 0; leg < 60; ++leg) {
            for (int move = 0, way = leg == 0 ? 0 : random.below(4); move < 90; ++move) {
                const Place before = headOf(game);
                game.play(std::string(1, ">v<^"[way]));
                QVERIFY(fits(game.world().board().terrain(), headOf(game), kHeadRadius));
                QVERIFY(std::abs(lengthOf(wayBetween(level.surface, before, headOf(game))) -
                                 kVertebraSpacing) < 3);
            }
        }
        QCOMPARE(game.length(), 40);
    }

    void aSerpentPassesThroughWarps() {
        Level level = field();
        level.warps = {{level.surface.cellOnMap({28, 10}), level.surface.cellOnMap({50, 40})}};
        ScriptedMatch game(level);
        game.play(legs(">6"));
        QCOMPARE(game.cues(Cue::Warped).size(), 1U);
        QCOMPARE(pointOf(game, headOf(game)), (MapPoint{53, 40}));
    }

    void vertebraeKeepAppearingAndAreWorthMoreToALongSerpent() {
        for (const auto& [length, growth] : {std::pair{40, 6}, {500, 16}}) {
            Level level = field({{"start-length", length}, {"vertebra-density", 1}}, Surface::torus(600, 20));
            level.food = {level.surface.cellOnMap({27, 11})};
            ScriptedMatch game(level, [](World& world) { world.snakeOf(0)->growth = 0; });
            game.play(legs(">4"));
            QCOMPARE(game.length() + game.world().snakeOf(0)->growth, length + growth);
            game.run(kSecond / 2);
            QCOMPARE(all(game, Figure::Vertebra).size(), 1U);
        }
    }

    void aLoopBurnsAllInsideAndNothingOutside() {
        ScriptedMatch game(
            with(with(field({{"start-length", 200}}), kWoodenBuilding, {{28, 14}, {28, 6}, {43, 16}}),
                 kStoneBuilding, {{35, 20}}));
        post(game, {32, 17}, Heading::East, 99 * kSecond);
        post(game, {32, 26}, Heading::East, 99 * kSecond);
        game.play(legs(">15 v14 <15 ^12"));
        QCOMPARE(town(game), "####");
        game.play(legs("^6"));
        QCOMPARE(town(game), ".##.");
        QCOMPARE(game.cues(Cue::LoopClosed), (Cues{{0, 2}}));
        QCOMPARE(all(game, Figure::Villager).size(), 1U);
        QCOMPARE(pointOf(game, all(game, Figure::Villager).front().place), (MapPoint{32, 26}));

        const MapPoint blast = pointOf(game, all(game, Figure::Blast).front().place);
        QVERIFY(std::abs(blast.x - 32) <= 1 && blast.y == 17);
        const Surface& surface = game.scene().surface();
        QVERIFY(game.scene().scorchedAt(surface.cellOnMap({26, 22})) > 0);
        QCOMPARE(game.scene().scorchedAt(surface.cellOnMap({22, 22})), 0);
        QVERIFY(game.world().board().isOpen(surface.cellOnMap({35, 20})));
    }

    void theHollowOfACShapedLoopIsOutside() {
        ScriptedMatch game(
            with(field({{"start-length", 400}}), kWoodenBuilding, {{42, 22}, {28, 22}, {42, 13}}));
        game.play(legs(">24 v7 <14 v10 >14 v7 <24 ^27"));
        QCOMPARE(town(game), "#..");
    }

    void aLoopRoundAnOlderOneBurnsWhatLiesBetween() {
        ScriptedMatch game(
            with(field({{"start-length", 600}}), kStoneBuilding, {{35, 15}, {46, 22}, {20, 22}, {70, 22}}));
        game.play(legs(">16 v10 <10 ^15"));
        QCOMPARE(town(game), ".###");
        game.play(legs(">22 v24 <38 ^22"));
        QCOMPARE(town(game), "...#");
    }

    void theShortestChainMakesTheLoop() {
        ScriptedMatch game(with(field({{"start-length", 600}}), kStoneBuilding, {{80, 50}}));
        game.play(legs(">30 v20 <10 ^24"));
        const Cell old = game.scene().surface().cellOnMap({50, 20});
        const Tick first = game.scene().scorchedAt(old);
        QVERIFY(first > 0);
        // The way back along the spine would go round the first loop again.
        game.play(legs("<8 v6"));
        QCOMPARE(game.cues(Cue::LoopClosed).size(), 2U);
        QVERIFY(game.scene().scorchedAt(game.scene().surface().cellOnMap({40, 8})) > first);
        QCOMPARE(game.scene().scorchedAt(old), first);
    }

    void aLoopFiresOnceAndOnlyRoundACell() {
        ScriptedMatch circling(field({{"turn-rate", 180}, {"start-length", 100}}));
        circling.play(std::string(400, 'R'));
        QCOMPARE(circling.cues(Cue::LoopClosed).size(), 1U);

        ScriptedMatch knotted(field());
        knotted.play("^^>>vv<<^^>>>>>>");
        QCOMPARE(knotted.cues(Cue::LoopClosed), Cues{});
    }

    void destroyingEveryBuildingWins() {
        ScriptedMatch game(
            with(field({{"start-length", 200}, {"summoning-time", kMilli}}), kStoneBuilding, {{30, 15}}));
        game.run(kSecond);
        game.play(legs(">12 v10 <12 ^12"));
        QCOMPARE(game.world().outcome(), Outcome::Won);
        QCOMPARE(game.cues(Cue::Cleared), (Cues{{0, game.scene().tick() - kSecond}}));
    }

    void villagersComeOutUpToALimitAndKeepTheirDistance() {
        ScriptedMatch game(with(field({{"villagers", 9},
                                       {"villager-interval", 100},
                                       {"villager-distance", 12 * kMilli},
                                       {"speed", kMilli / 10},
                                       {"throw-range", 0}}),
                                kWoodenBuilding, {{38, 12}}));
        int near = 0;
        for (Tick tick = 0; tick < 30 * kSecond; ++tick) {
            game.run(1);
            for (const Entity& villager : all(game, Figure::Villager)) {
                const Place place = placeAt(game.scene().surface(), villager, game.world().now());
                QVERIFY(game.world().board().isOpen(game.scene().surface().cellAt(place)));
                QVERIFY(!areWithin(game.scene().surface(), place, headOf(game), 9 * kUnitsPerCell));
                near += villager.as<VillagerState>(Field::State) == VillagerState::Fleeing;
            }
        }
        QCOMPARE(all(game, Figure::Villager).size(), 9U);
        QVERIFY(near > 0);
    }

    void ruinsSendNobodyOut() {
        ScriptedMatch game(with(
            with(field({{"villagers", 9}, {"villager-interval", 2 * kMilli}}), kWoodenBuilding, {{28, 10}}),
            kStoneBuilding, {{80, 50}}));
        game.play("C");
        game.run(10 * kSecond);
        QCOMPARE(all(game, Figure::Villager).size(), 5U);
        for (const Entity& villager : all(game, Figure::Villager))
            QVERIFY(pointOf(game, villager.place).x > 60);
    }

    void iceIsThrownOnlyAfterAWindUpAndAtANearHead() {
        ScriptedMatch game(with(field({{"villagers", 30},
                                       {"villager-interval", 100},
                                       {"throw-range", 12 * kMilli},
                                       {"wind-up", 500},
                                       {"throw-interval", 100},
                                       {"flames", 99}},
                                      Surface::torus(100, 40)),
                                kWoodenBuilding, {{60, 16}}));
        std::vector<Entity> woundUp;
        int thrown = 0;
        for (Tick tick = 0; tick < 60 * kSecond; ++tick) {
            game.run(1);
            for (const Entity& villager : all(game, Figure::Villager))
                if (villager.as<VillagerState>(Field::State) == VillagerState::WindingUp &&
                    villager[Field::Since] == tick + 1)
                    woundUp.push_back(villager);
            for (const Entity& ice : all(game, Figure::Ice)) {
                if (ice[Field::Since] != tick + 1)
                    continue;
                ++thrown;
                QVERIFY(areWithin(game.scene().surface(), ice.place, headOf(game), 12 * kUnitsPerCell));
                QVERIFY(std::ranges::any_of(woundUp, [&](const Entity& thrower) {
                    return thrower.place == ice.place && thrower[Field::Since] + kSecond / 2 == tick + 1;
                }));
            }
        }
        QVERIFY(thrown > 10);
    }

    void iceBreaksTheTailOffAtThatVertebra() {
        ScriptedMatch game(field());
        hitBody(game, 5);
        const Entity tail = all(game, Figure::BrokenTail).at(0);
        QCOMPARE(tail.place, game.scene().surface().placeOf({game.scene().surface().cellOnMap({19, 10})}));
        QCOMPARE(tail.trail.size() + game.length(), 40);
        QCOMPARE(game.cues(Cue::TailBroke), (Cues{{0, tail.trail.size()}}));
        QCOMPARE(flameColourOf(game), 3);
    }

    void touchingAnyPieceTakesTheWholeRunBack() {
        for (const char* way : {"v4 <11 ^4", "v4 <18 ^4"}) {
            ScriptedMatch game(field());
            hitBody(game, 5);
            const int fallen = 40 - game.length();
            game.play(legs(way));
            QCOMPARE(game.cues(Cue::TailRegained), (Cues{{0, fallen}}));
            QCOMPARE(game.length(), 40);
            QVERIFY(all(game, Figure::BrokenTail).empty());
        }
    }

    void aRegainedTailClosesLoops() {
        ScriptedMatch game(with(field({{"start-length", 48}}), kStoneBuilding, {{15, 13}}, 1),
                           [](World& world) { world.snakeOf(0)->growth = 200; });
        hitBody(game, 2);
        game.play(legs("^4 <8 v10 <6 ^7"));
        QCOMPARE(town(game), ".");
    }

    void aBrokenTailIsGoneAfterSixSeconds() {
        ScriptedMatch game(field());
        hitBody(game, 5);
        const int kept = game.length();
        game.run(all(game, Figure::BrokenTail).at(0)[Field::Since] + 6 * kSecond - 1 - game.scene().tick());
        QCOMPARE(all(game, Figure::BrokenTail).size(), 1U);
        game.run(1);
        QVERIFY(all(game, Figure::BrokenTail).empty());
        QCOMPARE(game.length(), kept);
    }

    void iceOnTheHeadFreezesAndCostsAFlame() {
        ScriptedMatch game(field());
        hitHead(game);
        QCOMPARE(flameColourOf(game), 2);
        const Place frozen = headOf(game);
        game.play("C");
        QCOMPARE(game.cues(Cue::Refused).size(), 1U);
        game.run(kSecond / 3);
        QCOMPARE(headOf(game), frozen);
        game.run(kSecond / 2);
        QVERIFY(headOf(game) != frozen);
        QCOMPARE(game.length(), 40);
    }

    void iceIsHarmlessForTwoSecondsAfterAHit() {
        for (const bool isOnHead : {false, true}) {
            ScriptedMatch game(field());
            isOnHead ? hitHead(game) : hitBody(game, 15);
            const std::pair before{flameColourOf(game), game.length()};
            game.run(ticksIn(isOnHead ? 2100 : 1400));
            hitHead(game);
            hitBody(game, 5);
            QCOMPARE(game.cues(Cue::Shattered).size(), 3U);
            QCOMPARE(std::pair(flameColourOf(game), game.length()), before);
            game.run(kSecond / 5);
            hitHead(game);
            QCOMPARE(flameColourOf(game), before.first - 1);
        }
    }

    void theLastFlameLosesTheMatch() {
        ScriptedMatch game(field());
        for (int hit = 0; hit < 3; ++hit) {
            QCOMPARE(game.world().outcome(), Outcome::Running);
            game.run(hit == 0 ? 0 : 3 * kSecond);
            hitHead(game);
        }
        QCOMPARE(game.world().outcome(), Outcome::Lost);
        QCOMPARE(game.cues(Cue::Cleared), Cues{});
    }

    void aMonsterThatCatchesTheSerpentLosesTheMatch() {
        Level level = field();
        level.extraRules = {"monsters"};
        level.things.push_back(
            {.type = "monster", .name = "ghost", .cell = level.surface.cellOnMap({27, 10})});
        ScriptedMatch game(level);
        game.run(kSecond);
        QCOMPARE(game.world().outcome(), Outcome::Lost);
        QCOMPARE(flameColourOf(game), 0);
    }

    void twoKeysInOneBiteOpenTheExit() {
        Level level = with(field(), kWoodenBuilding, {{50, 40}});
        level.extraRules = {"keys"};
        for (const int y : {9, 11})
            level.things.push_back({.type = "key", .cell = level.surface.cellOnMap({28, y})});
        level.things.push_back({.type = "exit", .cell = level.surface.cellOnMap({5, 50})});
        ScriptedMatch game(level);
        game.run(kSecond);
        QCOMPARE(game.cues(Cue::KeyTaken).size(), 2U);
        QCOMPARE(game.cues(Cue::ExitOpened).size(), 1U);
    }

    void aParrySendsIceBackAtItsThrower() {
        ScriptedMatch game(field());
        post(game, {19, 16}, Heading::East, 99 * kSecond);
        post(game, {20, 17}, Heading::North);
        game.play("P");
        game.run(2 * kSecond);
        QCOMPARE(game.cues(Cue::Parried).size(), 1U);
        QCOMPARE(all(game, Figure::Villager).size(), 1U);
        QCOMPARE(pointOf(game, all(game, Figure::Villager).front().place), (MapPoint{19, 16}));
        QCOMPARE(game.length(), 36);
        hitBody(game, 5); // The fire is out.
        QCOMPARE(game.cues(Cue::TailBroke).size(), 1U);
    }

    void aChargeDestroysWoodAndVillagersButNotStone() {
        ScriptedMatch game(
            with(with(field({{"charge-time", 2 * kMilli}}), kWoodenBuilding, {{30, 10}, {30, 13}}),
                 kStoneBuilding, {{44, 10}}));
        post(game, {36, 10}, Heading::East, 99 * kSecond);
        game.play("C");
        game.run(kSecond / 2);
        QCOMPARE(pointOf(game, headOf(game)), (MapPoint{36, 10}));
        game.run(kSecond);
        QCOMPARE(town(game), ".##");
        QCOMPARE(game.cues(Cue::VillagerFell).size(), 1U);

        ScriptedMatch walking(with(field(), kWoodenBuilding, {{30, 10}}));
        walking.run(2 * kSecond);
        QCOMPARE(town(walking), "#");
    }

    void abilitiesCostVertebraeAndCoolDown() {
        for (const auto& [key, figure, cost, cooldown] :
             {std::tuple{"P", Figure::Parry, 4, 1800}, {"C", Figure::Charge, 10, 4000}}) {
            ScriptedMatch game(field({{"start-length", 3 * cost + 2}}));
            const auto press = [&game, key = key] {
                game.play(key);
                return game.length();
            };
            QCOMPARE(press(), 2 * cost + 2);
            const Entity shown = all(game, figure).front();
            QCOMPARE(shown[Field::Value], cost);
            QCOMPARE(shown[Field::Until] - shown[Field::Since], ticksIn(cooldown));
            game.run(ticksIn(cooldown - 200));
            QCOMPARE(press(), 2 * cost + 2);
            game.run(ticksIn(200));
            QCOMPARE(press(), cost + 2);
            game.run(ticksIn(cooldown));
            QCOMPARE(all(game, figure).front()[Field::State], 0);
            QCOMPARE(press(), cost + 2);
            QCOMPARE(game.cues(Cue::Refused).size(), 2U);
        }
    }

    /// The wall, the building and the body are each one cell thick.
    void icePassesThroughNothingAtTopSpeed() {
        Level level = with(field({{"ice-speed", 600 * kMilli}, {"speed", kMilli / 10}, {"ice-grace", 0}}),
                           kWoodenBuilding, {{12, 13}}, 1);
        level.tiles[level.surface.cellOnMap({10, 13})] = Tile::Wall;
        for (int y = 14; y < 40; ++y) {
            ScriptedMatch game(level);
            post(game, {10, y}, Heading::North);
            post(game, {12, y}, Heading::North);
            game.run(kSecond / 5);
            QCOMPARE(game.cues(Cue::Shattered).size(), 2U);
            QCOMPARE(game.length(), 40);
            post(game, {14, y}, Heading::North);
            game.run(kSecond / 5);
            QCOMPARE(game.length(), 20);
        }
    }

    /// A diagonal line of rocks and stone, whose cells touch only at their corners, cuts the field in two.
    void aChargePassesThroughNothingAtTopSpeed() {
        Level level = field({{"speed", 2000 * kMilli},
                             {"charge-speed", 1000},
                             {"charge-cost", 0},
                             {"charge-cooldown", 100},
                             {"start-length", 3}});
        for (int y = 0; y < 60; ++y) {
            if (y % 3 == 0)
                level = with(level, kStoneBuilding, {{30 + y, y}}, 1);
            else
                level.tiles[level.surface.cellOnMap({30 + y, y})] = Tile::Wall;
        }
        ScriptedMatch game(with(with(level, kWoodenBuilding, {{33, 10}}, 1), kWoodenBuilding, {{51, 20}}, 1));
        Random random(1, "keys");
        game.play("C" + legs(">10"));
        QCOMPARE(town(game), std::string(20, '#') + ".#");
        for (int leg = 0; leg < 300; ++leg) {
            game.play("C" + std::string(50, ">^>v"[random.below(4)]) + "LLR"[random.below(3)] +
                      std::string(120, '.'));
            const MapPoint head = pointOf(game, headOf(game));
            QVERIFY(head.x < 30 + head.y);
        }
        QCOMPARE(town(game), std::string(20, '#') + ".#");
    }
};

QTEST_APPLESS_MAIN(BlazeTest)
#include "blaze_test.moc"
