#include "app/game/score_key.h"
#include "core/modes/configure.h"
#include "core/modes/twists.h"
#include "core/rules/twists/portals.h"
#include "core/scene/hash.h"
#include "tests/support/recorded.h"
#include "tests/support/refusal_of.h"
#include "tests/support/scripted_match.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

Level withRule(Level level, const char* rule) {
    level.extraRules.emplace_back(rule);
    level.settings.emplace("foods", 0);
    return level;
}

std::vector<Cell> cellsOf(const Scene& scene, Figure figure) {
    std::vector<Cell> cells;
    for (const Entity& entity : scene.entities())
        if (entity.kind != Kind::None && entity.figure() == figure)
            cells.push_back(scene.surface().cellAt(entity.place));
    return cells;
}

/// Lays one power right ahead of the first snake. No other appears within reach of the test.
ScriptedMatch::Staging powerAhead(Figure power) {
    return
        [power](World& world) { world.placeItem(world.board().step(world.snakeOf(0)->head).cell, power, 0); };
}

/// Takes away the powers that the rule has laid at the start.
void clearOtherPowers(ScriptedMatch& game) {
    game.stage([](World& world) {
        for (const EntityId id : std::vector(world.expiring().begin(), world.expiring().end()))
            world.remove(id);
    });
}

constexpr std::array kSurfaces{"plane", "torus", "cube"};

Surface smallSurface(std::string_view shape) {
    return shape == "plane"   ? Surface::plane(20, 14)
           : shape == "torus" ? Surface::torus(20, 14)
                              : Surface::cube(8);
}

} // namespace

class TwistsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void orderOfTickingChangesNothingAndEachCombinationHasItsTable() {
        const Level lawn = openLevel("classic");
        const auto keyOf = [&lawn](std::vector<std::string> names) {
            return scoreKey(lawn, {.twists = std::move(names)}, {Control::Person});
        };
        QCOMPARE(keyOf({"poison", "portals"}), keyOf({"Portals", "poison", "portals"}));
        std::set keys{keyOf({})};
        for (const Twist& twist : twists())
            QVERIFY(keys.insert(keyOf({std::string(twist.name)})).second);
        QVERIFY(keys.insert(keyOf({"poison", "portals"})).second);
        QVERIFY(twists().size() >= 12);
    }

    void whatCannotWorkIsRefused() {
        const auto refusal = [](const char* level, std::vector<std::string> names) {
            return refusalOf([&] { adjusted(openLevel(level), {.twists = names}); });
        };
        QVERIFY(refusal("classic", {"swap-ends", "twin"}).contains("does not go with"));
        QVERIFY(refusal("glide", {"powers"}).contains("does not fit the mode glide"));
        QVERIFY(refusal("rivals", {"rising-walls"}).contains("already"));
        QVERIFY(refusal("classic", {"posion"}).contains("poison"));
    }

    void eachTwistIsExplainedInTheBriefing() {
        const Level lawn = openLevel("classic");
        for (const Twist& twist : twists())
            QCOMPARE(termsOf(adjusted(lawn, {.twists = {std::string(twist.name)}})).goalAlone.size(),
                     termsOf(lawn).goalAlone.size() + 1);
    }

    void goldenApplesScoreAndComeBack() {
        ScriptedMatch game(withRule(drawnLevel({">..", "..."}, {{"start-length", 1}}), "many-apples"));
        QCOMPARE(cellsOf(game.scene(), Figure::GoldenApple).size(), 3U);
        game.play(">>v<"); // Four of the five other cells.
        QVERIFY(game.world().scoreOf(0) >= 2);
        QCOMPARE(game.length(), 1 + game.world().scoreOf(0));
    }

    void portalsHaveAClearRunAndAreAddedOnce() {
        Level level = botSetup("topiary", {.twists = {"portals"}}).level;
        const Level complete = level;
        completeLevel(level, 5);
        QVERIFY(level == complete);
        level = botSetup("rivals", {.twists = {"portals"}}).level;
        QCOMPARE(level.warps.size(), 2U);
        const Terrain terrain(level.surface, level.tiles, level.warps);
        for (const Warp& warp : level.warps)
            for (const Heading heading : kHeadings)
                QVERIFY(terrain.isFloor(terrain.step(terrain.step({warp.to, heading})).cell));
    }

    void aLevelWithTheMostPortalsFitsInAReplay() {
        Level level = emptyLevel(Surface::torus(120, 120), {{"portal-pairs", rules::kPortalPairs.max}});
        switchOnRule(level, "portals");
        completeLevel(level, 1);
        QCOMPARE(std::ssize(readLevel(writeLevel(level), "portals").warps), rules::kPortalPairs.max);
    }

    void foodMovesOneCellAtATime() {
        ScriptedMatch game(
            withRule(drawnLevel({">.......", "########", "#..*...#"}, {{"start-length", 1}, {"speed", 100}}),
                     "moving-food"),
            [](World& world) { world.placeItem(4, Figure::Orb, 1); });
        for (int step = 0; step < 8; ++step) {
            const Cell before = cellsOf(game.scene(), Figure::Orb).at(0);
            game.run(48);
            const Cell after = cellsOf(game.scene(), Figure::Orb).at(0);
            QCOMPARE(std::abs(after - before), 1);
            QVERIFY(game.world().board().itemAt(after) != kNoEntity &&
                    game.world().board().itemAt(before) == kNoEntity);
        }
    }

    void aToadstoolCostsPointsAndLengthButNoLife() {
        ScriptedMatch game(
            withRule(drawnLevel({"....>" + std::string(30, '.')}, {{"start-length", 5}}), "poison"),
            [](World& world) { world.set(world.seat(0).player, Field::Score, 10); });
        while (game.cues(Cue::Poisoned).empty() && game.length() > 0)
            game.play(".");
        QCOMPARE(game.length(), 2);
        QCOMPARE(game.world().scoreOf(0), 7);
    }

    void aTwinMirrorsAndFeedsItsPlayer() {
        ScriptedMatch game(withRule(
            drawnLevel({".>......", "........", "....*...", "........"}, {{"start-length", 2}}), "twin"));
        game.play(">>v>");
        QCOMPARE(game.picture(), drawn({"...a....", "...aA...", "...Rr...", "....r..."}));
        QCOMPARE(game.world().scoreOf(0), 1);
    }

    void aTwinStaysInStepRoundACube() {
        Level level = withRule(emptyLevel(Surface::cube(8)), "twin");
        level.starts = {{9, Heading::East}};
        ScriptedMatch game(level);
        game.play(std::string(20, '.') + 'R' + std::string(30, '.'));
        QCOMPARE(game.cues(Cue::Spawned).size(), 1U);
        QVERIFY(game.world().snakes().at(1).alive);
    }

    void aMealSwapsHeadAndTail() {
        ScriptedMatch game(
            withRule(drawnLevel({"...>.", "....*", "....."}, {{"start-length", 3}}), "swap-ends"));
        game.play(">v");
        QCOMPARE(game.picture(), drawn({"..Aaa", "....a", "....."}));
        game.play("^"); // Off the edge, which the first move is spared.
        QCOMPARE(game.picture(), drawn({".Aaaa", ".....", "....."}));
    }

    void aTailThatIsShutInStaysATail() {
        ScriptedMatch game(withRule(drawnLevel({"..>*..."}, {{"start-length", 3}}), "swap-ends"));
        game.play(">>");
        QCOMPARE(game.picture(), drawn({".aaaA.."}));
    }

    void skinIsHarmlessBeforeItIsStone() {
        const std::string row(40, '.');
        ScriptedMatch game(
            withRule(drawnLevel({row, row, "......>**" + row.substr(9), row, row}), "stone-skin"));
        game.play(">>");
        const std::vector<Cell> skin = cellsOf(game.scene(), Figure::Skin);
        QCOMPARE(skin.size(), 3U);
        game.run(ticksIn(2400));
        QVERIFY(game.world().board().isOpen(skin[0]));
        game.run(ticksIn(200));
        QCOMPARE(cellsOf(game.scene(), Figure::Stone).size(), 3U);
        QVERIFY(!game.world().board().isOpen(skin[0]));
    }

    void aShieldTurnsAwayFromOneCrash() {
        ScriptedMatch game(withRule(drawnLevel({".>.", "...", "..."}, {{"start-length", 2}}), "powers"),
                           powerAhead(Figure::ShieldPower));
        clearOtherPowers(game);
        game.play(">>.");
        QCOMPARE(game.picture(), drawn({"...", "..a", "..A"}));
        game.play(".");
        QCOMPARE(game.length(), 0);
    }

    void aGhostPassesThroughAnotherAndLeavesItWhole() {
        ScriptedMatch game(
            withRule(drawnLevel({"...v....", "........", "........", ".....>..", "........", "........"},
                                {{"start-length", 6}}),
                     "powers"),
            [](World& world) {
                powerAhead(Figure::GhostPower)(world);
                world.snakeOf(0)->growth = 0;
                world.snakeOf(1)->due = kNever;
            });
        clearOtherPowers(game);
        game.play("vvvvv");
        QCOMPARE(game.length(0), 1);
        QCOMPARE(game.world().board().snakeAt(3 * 8 + 3), game.world().snakeOf(1)->index);
    }

    void cutTakesOffWhatItRunsInto() {
        ScriptedMatch game(withRule(drawnLevel({"......>.", "........"}, {{"start-length", 7}}), "powers"),
                           powerAhead(Figure::CutPower));
        clearOtherPowers(game);
        game.play(">v<^");
        QCOMPARE(game.cues(Cue::Cut).size(), 1U);
        QCOMPARE(game.picture(), drawn({"......A.", "......aa"}));
    }

    void aMagnetPullsFoodInAndSlowTimeRunsOut() {
        const std::string row(60, '.');
        const Level level = withRule(drawnLevel({".>" + row.substr(2), row, row, "....*" + row.substr(5)},
                                                {{"power-interval", 300'000}}),
                                     "powers");
        ScriptedMatch magnet(level, powerAhead(Figure::MagnetPower));
        clearOtherPowers(magnet);
        magnet.play(">>>>");
        QCOMPARE(magnet.world().scoreOf(0), 2);

        ScriptedMatch slow(level, powerAhead(Figure::SlowPower));
        clearOtherPowers(slow);
        const auto period = [&slow] { return (*slow.scene().body(0))[Field::Period]; };
        const std::int64_t usual = period();
        slow.play(">>");
        QCOMPARE(period(), usual * 100 / 70);
        slow.run(ticksIn(6300));
        QCOMPARE(period(), usual);
    }

    /// Even bots that would live for ever, and even where snakes respawn or steer freely.
    void theShrinkingArenaWarnsAndEndsEveryRound() {
        for (const char* mode : {"classic", "rivals", "glide", "cube", "blaze"}) {
            for (const char* shape : kSurfaces) {
                const bool isTown = std::string_view(mode) == "blaze";
                Level level = withRule(emptyLevel(smallSurface(shape), {}, mode), "shrinking-arena");
                level.settings.insert({{"shrink-delay", 1000},
                                       {"shrink-time", 3000},
                                       {"wall-every", 0},
                                       {"start-length", isTown ? 8 : 3}});
                completeLevel(level, 1);
                Match match = startMatch(setupOf(level, 2, Control::Bot));
                const Bots bots(match, {"normal", "normal"});
                std::map<Cell, Tick> warnedAt;
                while (!match.world().isFrozen() && match.scene().tick() < ticksIn(7000)) {
                    match.step();
                    for (const Cell cell : cellsOf(match.scene(), Figure::WallWarning))
                        warnedAt.emplace(cell, match.scene().tick());
                    for (const Change& change : match.changes())
                        if (const auto* paint = std::get_if<change::Paint>(&change))
                            QVERIFY(warnedAt.at(paint->first) + ticksIn(2400) <= match.scene().tick());
                }
                QVERIFY2(match.world().isFrozen(), qPrintable(QString("%1 on a %2").arg(mode, shape)));
            }
        }
    }

    void aNewRoundHasItsWholeArena() {
        const Setup setup = botSetup("classic", {.bots = 2,
                                                 .settings = {"shrink-delay=0", "shrink-time=4"},
                                                 .twists = {"shrinking-arena", "portals", "stone-skin"}});
        Match match = startMatch(setup);
        const Bots bots(match, {"normal", "normal"});
        const int free = match.world().board().freeCells().size();
        while (match.scene().stage()[Field::Round] == 1)
            match.step();
        QCOMPARE(match.world().board().freeCells().size(), free);
        QCOMPARE(cellsOf(match.scene(), Figure::Warp).size(), 4U);
        QCOMPARE(match.world().snakeOf(0)->head, setup.level.starts[0]);
    }

    void everyPairPlaysRecordsAndVerifies_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("shape");
        for (const char* mode : {"classic", "rivals", "glide", "cube"})
            for (const char* shape : kSurfaces)
                QTest::addRow("%s on a %s", mode, shape) << mode << shape;
    }

    /// Snakes are fast and the arena closes early, so that a short match meets both twists.
    void everyPairPlaysRecordsAndVerifies() {
        QFETCH(QString, mode);
        QFETCH(QString, shape);
        constexpr Tick kTicks = 4 * kTicksPerSecond;
        const Level level{.name = "Pair", .mode = mode.toStdString()};
        int meals = 0;
        int pairs = 0;
        for (const Twist& one : twists()) {
            for (const Twist& other : twists().subspan(&one - twists().data() + 1)) {
                if (!fitsMode(one, level.mode) || !fitsMode(other, level.mode) ||
                    excludeEachOther(one, other))
                    continue;
                MatchOptions options{.surface = smallSurface(shape.toStdString()),
                                     .bots = 1 + pairs % 2,
                                     .seed = ++pairs,
                                     .settings = {"speed=20"},
                                     .twists = {std::string(one.name), std::string(other.name)}};
                if (other.name == "shrinking-arena")
                    options.settings.insert(options.settings.end(),
                                            {"shrink-delay=0.5", "shrink-time=3", "shrink-warning=0.5"});
                std::string hash;
                const std::string bytes =
                    recordBots(makeSetup(level, options, 0), kTicks, kTicks / 2, [&](const Match& match) {
                        for (const Change& change : match.changes())
                            if (const auto* effect = std::get_if<change::Effect>(&change))
                                meals += effect->cue == Cue::Ate;
                        if (match.scene().tick() == kTicks)
                            hash = hashOf(match.scene());
                    });
                QCOMPARE(hashOf(rerun(Replay(bytes, "pair"), kTicks)->scene()), hash);
            }
        }
        QVERIFY(pairs >= 55);
        QVERIFY(meals > 2 * pairs);
    }
};

QTEST_APPLESS_MAIN(TwistsTest)

#include "twists_test.moc"
