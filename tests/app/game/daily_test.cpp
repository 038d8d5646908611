#include "app/game/match_request.h"
#include "app/storage/daily.h"
#include "core/match/medals.h"
#include "core/modes/configure.h"
#include "tests/support/recorded.h"
#include "tests/support/refusal_of.h"

#include <QTest>

using namespace coil;
using namespace coil::testing;

namespace {

Medal medalOfBot(const Setup& setup) {
    Match match = startMatch(setup);
    const Bots bots(match, {"normal"});
    while (!match.isOver() && match.scene().tick() < 300 * kTicksPerSecond)
        match.step();
    return medalOf(termsOf(setup.level), match.scene(), standingsOf(match.scene()).front());
}

} // namespace

class DailyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachDayHasItsOwnLevelWhichABotClears() {
        std::set<std::string> modesSeen;
        std::set<std::vector<Tile>> maps;
        for (QDate day(2028, 2, 26); day <= QDate(2028, 3, 2); day = day.addDays(1)) {
            const MatchRequest request = MatchRequest::of("daily", {.date = day});
            QCOMPARE(writeLevel(request.level), writeLevel(openDailyLevel(day)));
            QVERIFY(checkLevel(request.level).empty());
            QVERIFY(!request.level.extraRules.empty());
            QCOMPARE(medalOfBot(makeSetup(request.level, request.options, 0)), Medal::Gold);
            modesSeen.insert(request.level.mode);
            QVERIFY(maps.insert(request.level.tiles).second);
        }
        QCOMPARE(modesSeen.size(), 4U);
    }

    void aTwistedOrResizedRunEarnsNoMedal() {
        const auto medalWith = [](MatchOptions options) {
            options.settings = {"goal=eat", "goal-target=2", "silver=0", "gold=0"};
            return medalOfBot(botSetup("classic", options));
        };
        QCOMPARE(medalWith({}), Medal::Bronze);
        QCOMPARE(medalWith({.twists = {"many-apples"}}), Medal::None);
        QCOMPARE(medalWith({.surface = Surface::torus(12, 12)}), Medal::None);
    }

    void onlyThePlainLevelCountsAsTheDaily() {
        const QDate day(2027, 3, 14);
        QVERIFY(MatchRequest::of("Daily", {.date = day}).isPlainDaily());
        QVERIFY(MatchRequest::of("daily/2027-03-14", {}).isPlainDaily());
        QVERIFY(!MatchRequest::of("daily", {.settings = {"goal-target=1"}, .date = day}).isPlainDaily());
        QVERIFY(!MatchRequest::of("daily", {.seed = 7, .date = day}).isPlainDaily());
        QVERIFY(!MatchRequest::of("classic", {}).isPlainDaily());
        QVERIFY(refusalOf([day] { MatchRequest::of("classic", {.date = day}); }).contains("--date"));
    }

    void datesAreStrict() {
        QCOMPARE(parseDate(" 2028-02-29"), QDate(2028, 2, 29));
        for (const char* text : {"2027-02-29", "27-01-02", "2027/01/02", "today", ""})
            QVERIFY(refusalOf([text] { parseDate(text); }).contains("YYYY-MM-DD"));
    }

    void aStreakLastsUntilADayIsMissed() {
        const QStringList cleared{"daily/2026-12-28", "haunt", "daily/2027-01-01", "daily/2026-12-31",
                                  "daily/2026-12-30"};
        QCOMPARE(streakOf(cleared, {2027, 1, 1}), 3);
        QCOMPARE(streakOf(cleared, {2027, 1, 2}), 3);
        QCOMPARE(streakOf(cleared, {2027, 1, 3}), 0);
        QCOMPARE(streakOf({}, {2027, 1, 1}), 0);
    }
};

QTEST_APPLESS_MAIN(DailyTest)
#include "daily_test.moc"
