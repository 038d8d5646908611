#include "core/frame/frame.h"
#include "core/modes/configure.h"
#include "core/scene/discs.h"
#include "core/surface/free_travel.h"
#include "tests/support/recorded.h"
#include "tests/support/scripted_match.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

struct Start {
    int x;
    int y;
    Heading heading;
};

/// Without gaps or pick-ups, unless they are asked for.
Level arena(std::initializer_list<Start> starts, SettingValues settings = {}) {
    settings.insert({{"gap-interval", 0}, {"pick-ups", 0}});
    Level level = emptyLevel(Surface::plane(60, 40), std::move(settings), "trails");
    for (const auto& [x, y, heading] : starts)
        level.starts.push_back({level.surface.cellAt(FaceCell{0, x, y}), heading});
    return level;
}

std::string straight(int cells) {
    return std::string(static_cast<std::size_t>(cells) * kDiscsPerCell, '.');
}

ScriptedMatch::Staging withPickUp(Figure figure, int x, int y) {
    return [=](World& world) { world.placeItem(world.surface().cellAt(FaceCell{0, x, y}), figure, 0); };
}

Death deathOf(const ScriptedMatch& game, int seat) {
    return standingsOf(game.scene())[seat].lastDeath;
}

int nodesOf(const Scene& scene, int seat) {
    int nodes = 0;
    for (const Entity& body : scene.entities())
        nodes += body.seat() == seat ? body.trail.size() : 0;
    return nodes;
}

/// By the Scene alone: whether a head overlaps a node of another seat's, by more than a rounding error.
bool overlapsAnother(const Scene& scene, const Entity& head) {
    for (const Entity& body : scene.entities()) {
        if (body.seat() == head.seat() || (body.isDying() && body.figure() != Figure::LaidTrail))
            continue;
        for (auto serial = body.trail.tailSerial(); serial <= body.trail.headSerial(); ++serial)
            if (areWithin(scene.surface(), head.place, body.trail.at(serial).place,
                          head[Field::Value] + body[Field::Value] - 2))
                return true;
    }
    return false;
}

} // namespace

class TrailsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeldTurnClosesACircleOfTheTurnRadius() {
        ScriptedMatch game(arena({{30, 20, Heading::East}}));
        const int top = game.scene().body(0)->place.y;
        game.play(std::string(31, 'R'));
        QVERIFY(std::abs(game.scene().body(0)->place.y - top - 5 * kUnitsPerCell) < kUnitsPerCell / 10);
        game.play(std::string(32, 'R'));
        QCOMPARE(deathOf(game, 0).cause, Cause::Self);
        QCOMPARE(game.world().outcome(), Outcome::Lost);
        QCOMPARE(game.world().scoreOf(0), 1);
    }

    void aTrailOutlastsItsHeadAndEachDeathScoresForTheSurvivors() {
        ScriptedMatch game(arena({{55, 5, Heading::East}, {57, 30, Heading::North}, {2, 38, Heading::East}}));
        game.run(2 * kTicksPerSecond);
        QCOMPARE(deathOf(game, 0).cause, Cause::Edge);
        QCOMPARE(game.world().scoreOf(1), 1);
        game.run(3 * kTicksPerSecond / 2);
        QCOMPARE(deathOf(game, 1), (Death{Cause::Snake, 0}));
        QCOMPARE(game.world().scoreOf(2), 2);
        QCOMPARE(game.cues(Cue::RoundOver), (Cues{{2, 0}}));
        game.run(10 * kTicksPerSecond / 3);
        QCOMPARE(game.scene().stage()[Field::Round], 2);
        QVERIFY(game.scene().body(1));
    }

    void headsThatMeetBothDieAndNeitherScores() {
        ScriptedMatch game(arena({{10, 5, Heading::East}, {20, 5, Heading::West}}));
        game.run(kTicksPerSecond);
        QCOMPARE(game.cues(Cue::RoundOver), (Cues{{kNoSeat, 0}}));
        QCOMPARE(game.world().scoreOf(0) + game.world().scoreOf(1), 0);
    }

    void onlyAGapLetsAHeadThrough() {
        std::string fates;
        for (int x = 12; x < 24; ++x) {
            ScriptedMatch game(
                arena({{5, 4, Heading::East}, {x, 30, Heading::North}}, {{"gap-interval", kMilli}}));
            game.run(7 * kTicksPerSecond / 2);
            const Scene& scene = game.scene();
            const Entity crossing =
                Entity{.place = scene.surface().placeOf({scene.surface().cellAt(FaceCell{0, x, 4})})}
                    .with(Field::Owner, 2)
                    .with(Field::Value, kTrailRadius);
            QCOMPARE(scene.body(1) == nullptr, overlapsAnother(scene, crossing));
            fates += scene.body(1) ? 'o' : 'x';
        }
        QVERIFY2(fates.find('o') != std::string::npos && fates.find('x') != std::string::npos, fates.c_str());
    }

    void aPickUpActsOnItsTakerOrOnTheOthersForAWhile() {
        struct Case {
            Figure figure;
            int seat;
            int pace;
            int radius;
        };
        for (const Case& each : {Case{Figure::FastSelf, 0, 160, kTrailRadius},
                                 {Figure::SlowSelf, 0, 60, kTrailRadius},
                                 {Figure::ThinSelf, 0, 100, kThinRadius},
                                 {Figure::FastOthers, 1, 160, kTrailRadius},
                                 {Figure::SlowOthers, 1, 60, kTrailRadius},
                                 {Figure::FatOthers, 1, 100, kFatRadius}}) {
            ScriptedMatch game(
                arena({{2, 5, Heading::East}, {2, 25, Heading::East}}, {{"pick-up-time", kMilli}}),
                withPickUp(each.figure, 6, 5));
            const auto field = [&game](int seat, Field which) { return (*game.scene().body(seat))[which]; };
            const std::int64_t period = field(0, Field::Period);
            game.run(kTicksPerSecond);
            QCOMPARE(field(each.seat, Field::Period), period * 100 / each.pace);
            QCOMPARE(field(each.seat, Field::Value), each.radius);
            QCOMPARE(field(1 - each.seat, Field::Power), 0);
            game.run(kTicksPerSecond);
            QCOMPARE(field(each.seat, Field::Period), period);
            QCOMPARE(field(each.seat, Field::Value), kTrailRadius);
        }
    }

    void withRightAnglesEachPressIsOneTurn() {
        ScriptedMatch game(arena({{2, 5, Heading::East}}), withPickUp(Figure::SquareSelf, 6, 5));
        game.play(straight(6) + std::string(12, 'R'));
        QCOMPARE(game.scene().body(0)->place.angle, angleOf(Heading::South));
        game.play(".LLLLLLLL");
        QCOMPARE(game.scene().body(0)->place.angle, angleOf(Heading::East));
    }

    void aWipeClearsTheWay() {
        ScriptedMatch game(arena({{5, 4, Heading::East}, {8, 20, Heading::North}}),
                           withPickUp(Figure::Wipe, 8, 9));
        game.play(straight(18), straight(18));
        QVERIFY(game.scene().body(1));
        QVERIFY(nodesOf(game.scene(), 0) < 10 * kDiscsPerCell);
    }

    void ledsShowAFatTrailWider() {
        ScriptedMatch game(arena({{2, 5, Heading::East}, {2, 25, Heading::East}}),
                           withPickUp(Figure::FatOthers, 6, 5));
        game.run(2 * kTicksPerSecond);
        IndexedScene scene;
        scene.jumpTo(game.scene());
        Frame frame;
        frame.update(scene);
        const auto isLit = [&](int y) { return frame.pixels()[60 * y + 12] != Rgb{}; };
        QVERIFY(isLit(5) && !isLit(4) && !isLit(6));
        QVERIFY(isLit(24) && isLit(25) && isLit(26) && !isLit(27));
    }

    void noHeadMovesIntoAnothersTrailAndLives() {
        for (const std::string& name : builtInLevelNames("trails")) {
            Setup setup = botSetup(name, {.bots = 5, .settings = {"pick-up-interval=0.5"}});
            switchOnRule(setup.level, "shrinking-arena");
            changeSetting(setup.level, "shrink-delay", "3");
            int checked = 0;
            playBots(setup, 15 * kTicksPerSecond, [&](const Match& match) {
                const Scene& scene = match.scene();
                const Entity* head = scene.body(scene.tick() % 5);
                if (head && head->movedAt > (scene.tick() - 1) * kInstantsPerTick && scene.tick() % 4 == 0) {
                    QVERIFY2(!overlapsAnother(scene, *head), name.c_str());
                    ++checked;
                }
            });
            QVERIFY(checked > 20);
        }
    }

    void eightHeadsStartWellApart() {
        for (const std::string& name : builtInLevelNames("trails")) {
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                const Match match = startMatch(botSetup(name, {.bots = kMaxSeats, .seed = seed}));
                const Scene& scene = match.scene();
                for (int seat = 0; seat < kMaxSeats; ++seat)
                    for (int other = 0; other < seat; ++other)
                        QVERIFY2(!areWithin(scene.surface(), scene.body(seat)->place,
                                            scene.body(other)->place, 4 * kUnitsPerCell),
                                 name.c_str());
            }
        }
    }

    void theMatchGoesToTheLeaderAtTheTarget() {
        ScriptedMatch game(
            arena({{55, 5, Heading::East}, {2, 30, Heading::East}}, {{"points-per-rival", 2}}));
        game.run(5 * kTicksPerSecond);
        QCOMPARE(verdictOf(game.scene()), (Verdict{Outcome::Won, Reason::Rounds, 1}));
        QCOMPARE(game.world().scoreOf(1), 2);
    }
};

QTEST_APPLESS_MAIN(TrailsTest)
#include "trails_test.moc"
