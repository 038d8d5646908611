#include "app/game/score_key.h"
#include "app/storage/level_library.h"
#include "core/look/skins.h"
#include "tests/support/desktop.h"
#include "tests/support/haunt_match.h"

#include <QClipboard>
#include <QSignalSpy>

using namespace coil;
using namespace coil::testing;
using namespace std::chrono_literals;
using Phase = PlayModel::Phase;

namespace {

/// A snake that goes straight on eats these apples, and hits a wall after 2 seconds.
Level lane(int apples, SettingValues settings = {}) {
    settings.insert({{"start-length", 1}, {"foods", 0}, {"speed", 8 * kMilli}});
    return drawnLevel(
        {'>' + std::string(apples, '*') + std::string(15 - apples, '.') + '#', std::string(17, '.')},
        std::move(settings));
}

QStringList column(const QAbstractItemModel* model, const QByteArray& role) {
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts.append(model->data(model->index(row, 0), model->roleNames().key(role)).toString());
    return texts;
}

/// The play model without a window, on a clock that the test turns.
struct Player {
    void pass(int tenths) {
        for (; tenths > 0; --tenths) {
            play.game().advance(100ms);
            Q_EMIT services.clock.beat(0.1F);
        }
    }
    void crash(MatchRequest request) {
        play.start(std::move(request));
        play.game().match()->input(0).turn(0);
        while (play.phase() != Phase::Over)
            pass(1);
    }
    const ResultFigures& results() { return play.results()->figures(); }
    QStringList cards() { return column(play.lessons()->cards(), "title"); }
    bool draws(std::string_view sprite) {
        return std::ranges::count(play.view()->picture()->drawing().sprites, SpriteImage(sprite).index(),
                                  [](const Sprite& drawn) { return drawn.image.index(); }) > 0;
    }
    int countMedals() {
        QSignalSpy counted(play.skins(), &SkinsModel::counted);
        play.skins()->refresh();
        return counted.wait(kPatience) ? play.skins()->medals() : -1;
    }

    Services services;
    PlayModel play{services};
};

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMedalIsNewOnlyOnceAndSaysWhatTheNextTakes() {
        const CleanSession session;
        Player player;
        const Level level = lane(4, {{"silver", 7 * kMilli}, {"gold", 9 * kMilli}});
        player.crash({.level = level});
        QCOMPARE(player.results().medalTitle, "New medal: bronze!");
        QCOMPARE(player.results().nextMedal, "3 short of silver");
        QCOMPARE(player.play.results()->countedTo(0.5), "2");
        QCOMPARE(column(player.play.results()->statistics(), "label"),
                 (QStringList{"Time", "Length", "Meals"}));
        QCOMPARE(column(player.play.results()->statistics(), "value"), (QStringList{"0:02", "5", "4"}));
        player.crash({.level = level});
        QCOMPARE(player.results().medalTitle, "Bronze");
        QVERIFY(!player.results().isNewMedal && !player.results().isWon);
        player.crash({.level = lane(0)});
        QCOMPARE(player.results().nextMedal, "1 short of bronze");
    }

    void aMedalAtASlowerSpeedCountsAtEverySpeed() {
        const CleanSession session;
        Player player;
        player.crash({.level = lane(4), .options = {.gameSpeed = 50}});
        QVERIFY(player.results().isNewMedal);
        EVENTUALLY(player.play.scores()->record() == "4 (50% speed)");
        player.crash({.level = lane(4)});
        QVERIFY(player.play.isRecord() && !player.results().isNewMedal);
        EVENTUALLY(player.play.scores()->record() == "4");
    }

    void theFatalMomentIsShownAgainUnlessTheMatchWasQuit() {
        const CleanSession session;
        Player player;
        player.crash({.level = lane(1)});
        const Tick death = ticksPlayed(player.play.match()->scene());
        const auto tickShown = [&] { return player.play.view()->picture()->scene()->scene().tick(); };
        player.play.showResults();
        QCOMPARE(tickShown(), death - kTicksPerSecond);
        player.pass(50);
        QCOMPARE(tickShown(), death);

        player.play.perform(command::Restart);
        QCOMPARE(tickShown(), 0);
        player.play.finish();
        QVERIFY(!player.play.hasFatalMoment());
    }

    void theBestRunIsRacedOnItsOwnSeedAndTable() {
        const CleanSession session;
        Player player;
        player.crash({.level = lane(3)});
        const std::uint64_t seed = player.play.match()->world().setup().seed;
        const QString table = player.play.game().table().key;
        EVENTUALLY(!player.play.scores()->bestReplay().isEmpty());
        player.play.raceBest();
        EVENTUALLY(player.play.raceStanding() == "Ghost 0");
        QCOMPARE(player.play.match()->world().setup().seed, seed);
        QCOMPARE(player.play.game().table().key, table);
    }

    void aCampaignEndsWithTheTimeOfEveryTryInEveryRun() {
        const CleanSession session;
        const MatchRequest::Step first{.id = "a", .hasNext = true, .campaign = "Über/all = [1]"};
        const MatchRequest::Step last{.id = "b", .campaign = first.campaign, .ending = "Well done."};
        Player().crash({.level = lane(1), .step = first});
        Player player;
        player.crash({.level = lane(0), .step = last});
        QCOMPARE(player.results().totalTime, "");
        player.crash({.level = lane(1), .step = last});
        QCOMPARE(player.results().totalTime, "0:06");
        QCOMPARE(player.results().ending, "Well done.");
    }

    void aCardComesWhenItsMonsterIsFirstLitAndNeverAgain() {
        const CleanSession session;
        const MatchRequest request{.level = hauntLevel({">..........oG.X"})};
        const auto walkUp = [&request](Player& player) {
            player.play.start(request);
            const QStringList atFirst = player.cards();
            player.play.game().match()->input(0).hold({.aim = angleOf(Heading::East)}, true);
            player.pass(11);
            player.play.game().match()->input(0).hold({}, false);
            return atFirst + QStringList{"then"} + player.cards();
        };
        {
            Player player;
            QCOMPARE(walkUp(player), (QStringList{"then", "Ghost"}));
            QCOMPARE(walkUp(player), (QStringList{"then", "Ghost"})); // It went too soon to be read.
            player.pass(70);
            QCOMPARE(player.cards(), QStringList{});
        }
        Player player;
        QCOMPARE(walkUp(player), QStringList{"then"});
        player.play.lessons()->forget();
        QCOMPARE(walkUp(player), (QStringList{"then", "Ghost"}));
    }

    void onlyTodaysDailyLevelAddsToTheStreak() {
        const CleanSession session;
        Player player;
        const DailyModel& daily = *player.play.daily();
        const auto clear = [&player](QDate day, int apples) {
            MatchRequest request = MatchRequest::of("daily", {.date = day});
            request.level = lane(
                apples, {{"goal", static_cast<int>(Goal::Eat)}, {"goal-target", apples}, {"gold", 9000}});
            player.crash(request);
        };
        clear(QDate::currentDate().addDays(-1), 2);
        QTRY_VERIFY(!daily.shareText().isEmpty());
        clear(QDate::currentDate(), 3);
        QTRY_VERIFY(daily.streak() > 0);
        QCOMPARE(daily.streak(), 1);
        daily.copyShareText();
        const QString line = QGuiApplication::clipboard()->text();
        QVERIFY2(line.contains(QDate::currentDate().toString(Qt::ISODate)) && line.endsWith("gold"),
                 qPrintable(line));

        player.crash({.level = lane(1)});
        QVERIFY(!daily.isReady());
    }

    void eachLessonAndSkinNamesWhatExists() {
        const auto isArt = [](std::string_view name) {
            return QFile::exists(":/art/" + QString::fromUtf8(name) + ".svg");
        };
        for (const Lesson& lesson : lessons()) {
            const auto* rule = std::get_if<std::string_view>(&lesson.occasion);
            QVERIFY2(isArt(lesson.sprite) && (!rule || findRule(*rule)), lesson.title.text);
            QCOMPARE(std::ranges::count(lessons(), lesson.name, &Lesson::name), 1);
        }
        for (const Skin& skin : skins().subspan(1))
            QVERIFY2(isArt(skin.crest) && isArt(skin.stud), skin.title.text);
        QVERIFY(std::ranges::is_sorted(skins(), {}, &Skin::medals));
        QVERIFY(skins().back().medals <= 3 * std::ssize(builtInLevelNames()));
    }

    void medalsOnBuiltInLevelsUnlockSkinsThatAreWornInPlay() {
        const CleanSession session;
        {
            Player player;
            player.crash({.level = lane(1)});
            QCOMPARE(player.countMedals(), 0);
            player.play.skins()->wear(0, 1);
            QCOMPARE(player.play.skins()->worn().front(), 0);

            for (const auto& [name, speed] : {std::pair("haunt", 100), {"blaze", 50}}) {
                const std::string key = scoreKey(openLevel(name), {.gameSpeed = speed}, {Control::Person});
                player.services.scores.add(
                    {QString::fromStdString(key), name},
                    {.name = "Ann", .points = -3600 * kTicksPerSecond, .date = QDateTime::currentDateTime()});
            }
            QCOMPARE(player.countMedals(), 2);
            player.play.skins()->wear(0, 1);
            player.play.skins()->wear(0, 2);
        }
        Player player;
        player.play.start({.level = lane(1)});
        QVERIFY(player.draws(skins()[1].crest));
        player.play.start({.level = lane(1), .people = 0});
        QVERIFY(!player.draws(skins()[1].crest));
    }
};

QTEST_MAIN(ResultsTest)
#include "results_test.moc"
