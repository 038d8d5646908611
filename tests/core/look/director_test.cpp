#include "app/game/match_options.h"
#include "app/storage/level_library.h"
#include "core/look/director.h"
#include "core/modes/modes.h"
#include "core/scene/standings.h"
#include "tests/support/bot_match.h"
#include "tests/support/scene_builder.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

class DirectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itCatchesDeathsWithoutCuttingRestlessly() {
        constexpr int kMinutes = 3;
        int deaths = 0;
        int caught = 0;
        int cuts = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Match match = startMatch(makeSetup(openLevel("cube"), {.bots = 8, .seed = seed}, 0));
            const Bots bots(match, std::vector<std::string_view>(8, "normal"));
            IndexedScene indexed;
            Shot shot;
            for (; match.scene().tick() < kMinutes * 60 * kTicksPerSecond; match.step()) {
                indexed.apply(match.changes());
                for (const Change& change : match.changes()) {
                    if (const auto* effect = std::get_if<change::Effect>(&change);
                        effect && effect->cue == Cue::Died) {
                        ++deaths;
                        // A cut at the last moment shows nothing.
                        caught +=
                            effect->seat == shot.seat && match.scene().tick() - shot.since > ticksIn(200);
                    }
                }
                const Shot last = std::exchange(shot, nextShot(indexed, shot));
                if (last.seat == kNoSeat || last.seat == shot.seat)
                    continue;
                ++cuts;
                QVERIFY(shot.since - last.since >= kShortestShot ||
                        shot.since - last.aliveAt >= kShotAfterDeath);
            }
        }
        qInfo() << caught << "of" << deaths << "deaths were on show, with" << cuts << "cuts";
        QVERIFY(deaths > 50);
        QVERIFY(caught > 2 * deaths / 8); // Any one seat has an eighth of them.
        QVERIFY(cuts < 3 * kMinutes * 60 / 4);
    }

    void itTurnsToWhoeverIsHuntedOnceTheShotHasLasted() {
        SceneBuilder built(Surface::plane(60, 20));
        for (const int seat : {0, 1}) {
            const Place place = SceneBuilder::at(5 + 40 * seat, 5);
            built.apply(change::Extend{
                built.spawn(Kind::Body, Figure::Girl, place, {{Field::Owner, seat + 1}}), {place}});
        }
        const Shot first = nextShot(built.scene, {});
        QCOMPARE(first.seat, 0);
        built.spawn(Kind::Monster, Figure::Runner, SceneBuilder::at(42, 5),
                    {{Field::State, static_cast<int>(MonsterState::Chasing)}});
        built.goTo(kShortestShot);
        QCOMPARE(nextShot(built.scene, first).seat, 0);
        built.goTo(kShortestShot + 1);
        QCOMPARE(nextShot(built.scene, first).seat, 1);
    }

    void theMainSeatIsTheOnlyPersonsOrTheOnlyOne() {
        using enum Control;
        const auto mainOf = [](std::vector<Control> seats) {
            return mainSeatOf(
                startMatch({.level = emptyLevel(Surface::plane(30, 30)), .seats = std::move(seats)}).scene());
        };
        QCOMPARE(mainOf({Bot}), 0);
        QCOMPARE(mainOf({Bot, Person, Bot}), 1);
        QCOMPARE(mainOf({Bot, Bot}), kNoSeat);
        QCOMPARE(mainOf({Person, Person}), kNoSeat);
    }
};

QTEST_GUILESS_MAIN(DirectorTest)
#include "director_test.moc"
