#include "app/storage/level_library.h"
#include "core/base/refusal.h"
#include "core/modes/configure.h"
#include "core/rules/blaze/buildings.h"
#include "tests/support/allocations.h"
#include "tests/support/bot_match.h"

#include <QTest>

using namespace coil;
using namespace coil::rules;
using namespace coil::testing;

namespace {

/// `S` and `W` are stone and wooden buildings of one cell.
Level drawnTown(const std::vector<std::string>& rows, Shape shape = Shape::Plane) {
    Level level = drawnLevel(rows, {}, "blaze", shape);
    for (int y = 0; y < std::ssize(rows); ++y)
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            if (rows[y][x] == 'S' || rows[y][x] == 'W')
                level.things.push_back(buildingAt(rows[y][x] == 'S' ? kStoneBuilding : kWoodenBuilding,
                                                  level.surface.cellOnMap({x, y}), 1));
    return level;
}

QString errorsIn(const Level& level) {
    QStringList causes;
    for (const Finding& finding : checkLevel(level))
        if (finding.severity == Finding::Severity::Error)
            causes << QString::fromStdString(finding.cause);
    return causes.join('\n');
}

Level generated(Surface surface, int seed, SettingValues settings = {}) {
    Level level = emptyLevel(surface, std::move(settings), "blaze");
    level.isDrawn = false;
    completeLevel(level, seed);
    return level;
}

Match matchOfBots(const Level& level, int seed, int seats = 1) {
    return startMatch(setupOf(level, seats, Control::Bot, seed));
}

/// Plays to the end, or for ten minutes.
void playOut(Match& match) {
    const Bots bots(match, std::vector<std::string_view>(match.world().seatCount(), "normal"));
    while (!match.isOver() && match.scene().tick() < 600 * kTicksPerSecond)
        match.step();
}

/// Those in the serpent, those that it has yet to grow, and those in broken tails that outlast a tick.
int vertebraeOf(const World& world, Tick lastingBeyond) {
    int count = world.lengthOf(*world.snakeOf(0)) + world.snakeOf(0)->growth;
    for (const Entity& piece : world.scene().entities())
        if (piece.figure() == Figure::BrokenTail && piece[Field::Until] > lastingBeyond)
            count += piece.trail.size();
    return count;
}

} // namespace

class TownTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStoneBuildingNeedsAWayRoundIt() {
        const QString fault = "the stone building at [2, 2] cannot be encircled; leave a way right round it";
        QCOMPARE(errorsIn(drawnTown({">....", ".....", "..S..", "...#.", "....."})), "");
        QCOMPARE(errorsIn(drawnTown({">....", ".....", "..S..", "...#.", "....#"})), fault);
        QCOMPARE(errorsIn(drawnTown({">....", ".....", "..SWW", ".....", "....."})), "");
        QCOMPARE(errorsIn(drawnTown({">....", ".###.", ".#S#.", ".###.", "....."})), "");
        QCOMPARE(errorsIn(drawnTown({">.#..", "..#..", "..S..", "..#..", "....."}, Shape::Torus)), "");
        QCOMPARE(errorsIn(drawnTown({">.#..", "..#..", "..S..", "..#..", "..#.."}, Shape::Torus)), fault);
    }

    void onACubeTheWayRoundMustLeaveTheBuildingOnTheSmallerSide() {
        const auto belted = [](const char* top, const char* bottom) {
            return drawnTown({"   ...", top, "   ...", "............", "............", "############",
                              "   ...", bottom, "   ..."},
                             Shape::Cube);
        };
        QCOMPARE(errorsIn(belted("   >..", "   .S.")), "");
        QVERIFY(errorsIn(belted("   .S.", "   >..")).contains("cannot be encircled"));
    }

    void aWoodenBuildingMustBeReachedOrEncircled() {
        QCOMPARE(errorsIn(drawnTown({">...W", "....."})), "");
        QCOMPARE(errorsIn(drawnTown({">..#W", "...#."})),
                 "the wooden building at [4, 0] can be neither reached nor encircled");
    }

    void buildingsMustNotOverlapAnything() {
        for (const auto& [site, what] : {std::pair{MapPoint{2, 2}, "a start"},
                                         {{6, 2}, "a wall"},
                                         {{3, 4}, "another building"},
                                         {{8, 4}, "the edge"}}) {
            Level level = drawnTown(
                {".........", ".>.....#.", ".........", ".........", ".........", "..W......", "........."});
            level.things.push_back(buildingAt(kWoodenBuilding, level.surface.cellOnMap(site), 3));
            QVERIFY(errorsIn(level).endsWith(QString("overlaps ") + what));
        }
    }

    void generatedTownsAreSoundAndFollowTheirSeed() {
        for (const Surface& surface :
             {Surface::plane(12, 10), Surface::plane(30, 30), Surface::plane(20, 90), Surface::torus(12, 12),
              Surface::torus(80, 50), Surface::cube(5), Surface::cube(24)}) {
            for (int seed = 1; seed <= 20; ++seed) {
                const Level level = generated(surface, seed);
                QVERIFY(checkLevel(level).empty());
                QCOMPARE(generated(surface, seed), level);
                QCOMPARE(readLevel(writeLevel(level), "town"), level);
            }
        }
        QVERIFY(generated(Surface::cube(24), 1) != generated(Surface::cube(24), 2));
        QVERIFY_THROWS_EXCEPTION(Refusal, generated(Surface::plane(2, 2), 1));
    }

    void theMapOfAnyModeCanBeGivenATown() {
        for (const std::string& name : builtInLevelNames()) {
            Level level = openLevel(name);
            changeMode(level, modeNamed("blaze"));
            completeLevel(level, 1);
            QVERIFY2(!buildingEntities(level).empty() && errorsIn(level).isEmpty(), name.c_str());
        }
    }

    void theBotWinsEveryLevel() {
        const std::vector<std::string> names = builtInLevelNames("blaze");
        QCOMPARE(names.size(), 10U);
        int buildings = 0;
        int length = 0;
        for (const std::string& name : names) {
            const Level level = openLevel(name);
            QVERIFY(checkLevel(level).empty());
            Match match = matchOfBots(level, 1);
            playOut(match);
            QVERIFY2(match.world().outcome() == Outcome::Won, name.c_str());
            if (!level.extraRules.empty()) // Towers take the place of sheer size.
                continue;
            QVERIFY(std::exchange(buildings, match.world().scoreOf(0)) < match.world().scoreOf(0));
            length = match.world().lengthOf(*match.world().snakeOf(0));
        }
        QVERIFY(length > 1000);
    }

    void botsWinGeneratedTownsAloneAndTogether() {
        for (const Surface& surface : {Surface::plane(60, 40), Surface::torus(60, 40), Surface::cube(20)}) {
            for (const int seats : {1, 3}) {
                Match match = matchOfBots(generated(surface, seats), seats, seats);
                playOut(match);
                QCOMPARE(match.world().outcome(), Outcome::Won);
            }
        }
    }

    /// Only a meal adds to them, and only an ability or a tail that fades takes any away.
    void vertebraeAreConserved() {
        Level level = openLevel("crag-pass");
        level.settings = {{"vertebra-bonus", 0}, {"flames", 99},    {"throw-interval", 300},
                          {"ice-grace", 0},      {"villagers", 80}, {"tail-lifetime", 1200},
                          {"start-length", 150}};
        Match match = matchOfBots(level, 1);
        const Bots bots(match, {"normal"});
        std::map<Cue, int> cues;
        int faded = 0;
        while (!match.isOver() && match.scene().tick() < 150 * kTicksPerSecond) {
            const Tick now = match.scene().tick();
            int expected = vertebraeOf(match.world(), now);
            const int fading = expected - vertebraeOf(match.world(), now + 1);
            match.step();
            bool hasRegained = false;
            for (const Change& change : match.changes()) {
                if (const auto* effect = std::get_if<change::Effect>(&change)) {
                    ++cues[effect->cue];
                    hasRegained |= effect->cue == Cue::TailRegained && effect->value == fading;
                    expected += effect->cue == Cue::Ate ? effect->value : 0;
                    if (effect->cue == Cue::AbilityUsed)
                        expected -= effect->value == static_cast<int>(Figure::Parry) ? 4 : 10;
                }
            }
            faded += fading > 0 && !hasRegained;
            QCOMPARE(vertebraeOf(match.world(), 0), expected - (hasRegained ? 0 : fading));
        }
        QVERIFY(faded > 0 && cues[Cue::TailRegained] > 0 && cues[Cue::AbilityUsed] > 0 && cues[Cue::Ate] > 0);
    }

    void aParadeKeepsItsLengthAndTheTownAndReusesItsMemory() {
        for (const Surface& surface : {Surface::plane(90, 60), Surface::torus(90, 60), Surface::cube(30)}) {
            Setup setup = setupOf(generated(surface, 1, {{"villagers", 100}, {"villager-interval", 100}}), 1,
                                  Control::Bot);
            setup.parade = 3000;
            Match match = startMatch(setup);
            std::int64_t allocatingTicks = 0;
            for (Tick tick = 0; tick < 90 * kTicksPerSecond; ++tick) {
                const std::int64_t before = allocations;
                match.step();
                allocatingTicks += tick > 30 * kTicksPerSecond && allocations != before;
                QCOMPARE(match.scene().body(0)->trail.size(), 3000);
                QVERIFY(match.world().board().terrain().isFloor(match.world().snakeOf(0)->head.cell));
            }
            QCOMPARE(match.scene().stage()[Field::Progress], 0);
            QVERIFY2(allocatingTicks < 30, "only a pool that reaches a new size may allocate");
        }
    }

    void aParadeNeitherGrowsNorDiesNorWinsInAnyMode() {
        for (const Mode& mode : modes()) {
            Level level = openLevel(std::string(mode.name));
            for (const char* rule : {"monsters", "keys"})
                switchOnRule(level, rule);
            completeLevel(level, 1);
            Setup setup = setupOf(level, 1, Control::Bot);
            setup.parade = 3;
            Match match = startMatch(setup);
            const int length = match.scene().body(0)->trail.size();
            while (match.scene().tick() < 60 * kTicksPerSecond) {
                match.step();
                QVERIFY2(!match.isOver() && match.scene().body(0), mode.name.data());
                QCOMPARE(match.scene().body(0)->trail.size(), length);
            }
            QVERIFY(match.world().seat(0).moves > 100);
        }
    }

    /// Whatever a level may switch on runs beside Blaze's rules, and loop capture beside any mode's.
    void rulesMix() {
        std::vector<std::pair<std::string, std::string_view>> mixes;
        for (const RuleSpec* rule : ruleBook())
            if (objectionTo(*rule, findMode("blaze")->rules).empty() && !usesRule(openLevel("blaze"), *rule))
                mixes.emplace_back("millbrook", rule->name);
        for (const Mode& mode : modes())
            mixes.emplace_back(mode.name, "loop-capture");
        for (const auto& [name, rule] : mixes) {
            Level level = openLevel(name);
            switchOnRule(level, rule);
            Match match = matchOfBots(level, 1, 2);
            const Bots bots(match, {"normal", "normal"});
            Scene copy;
            for (Tick tick = 0; tick < 30 * kTicksPerSecond; ++tick, match.step())
                for (const Change& change : match.changes())
                    copy.apply(change);
            for (const Change& change : match.changes())
                copy.apply(change);
            QVERIFY(copy == match.scene());
            QVERIFY(match.world().seat(0).moves > 0);
        }
    }
};

QTEST_APPLESS_MAIN(TownTest)
#include "town_test.moc"
