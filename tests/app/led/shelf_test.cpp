#include "app/led/shelf.h"
#include "app/storage/write_file.h"
#include "tests/app/led/cabinet.h"
#include "tests/support/led_party.h"

using namespace coil;
using namespace coil::led;
using namespace std::chrono_literals;
using fixtures::Cabinet;

namespace {

const QTime kNoon(12, 34);

/// Steering right eats two apples, which clears it.
std::string writeLane(const QTemporaryDir& folder, const char* name) {
    std::string path = folder.filePath(name).toStdString();
    writeFile(path, "format = 1\nmode = 'classic'\nsurface = 'plane'\nmap = \">**.#\\n.....\"\n"
                    "[rules]\nstart-length = 1\ngoal = 'eat'\ngoal-target = 2\n");
    return path;
}

void playLane(Cabinet& cabinet, VirtualPad& pad) {
    cabinet.press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    for (int step = 0; step < 200 && cabinet.match().phase() != Feed::Phase::Over; ++step)
        cabinet.play(50ms);
}

} // namespace

class ShelfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itSleepsWhenNobodyPressesAnythingAndAnyButtonWakesIt() {
        Cabinet cabinet({"cube"});
        Shelf shelf(*cabinet.arcade, cabinet.scores, cabinet.dimmer, {.idleTime = 1s});
        VirtualPad pad;
        for (int round = 0; round < 2; ++round) {
            shelf.advance(600ms, kNoon);
            QVERIFY(!shelf.draw().empty());
            shelf.advance(600ms, kNoon);
            QVERIFY(shelf.draw().empty() && cabinet.arcade->game().lobby().people() == 0);
            cabinet.press(pad, SDL_CONTROLLER_BUTTON_X);
            cabinet.press(pad, SDL_CONTROLLER_BUTTON_START); // A menu that is left open keeps nothing lit.
            shelf.advance(0ms, kNoon);
        }
    }

    void aPhoneWakesItAndKeepsTheInvitationLitUntilItHasJoined() {
        testing::LedParty party({"cube"});
        Shelf shelf(party.arcade, party.scores, party.dimmer, {.idleTime = 1s});
        shelf.advance(2s, kNoon);
        QVERIFY(shelf.isAsleep());
        const testing::Phone phone(party.link());
        for (int round = 0; round < 3; ++round)
            QVERIFY(QTest::qWaitFor([&] {
                shelf.advance(2s, kNoon);
                return !shelf.isAsleep();
            }));
    }

    void theMenuAndTheNightSetTheBrightness() {
        Cabinet cabinet({"cube"});
        VirtualPad pad;
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        cabinet.choose(pad, {"LIGHT", "50"}); // of the rig's 50, since it has no budget
        QCOMPARE(cabinet.output.rig().brightness, 25);
        for (const auto& [hour, brightness] : {std::pair{21, 25}, {22, 5}, {3, 5}, {7, 25}}) {
            cabinet.dimmer.follow({hour, 0});
            QCOMPARE(cabinet.output.rig().brightness, brightness);
        }
        QVERIFY_THROWS_EXCEPTION(Refusal, parseNight("22:00-25:00"));
    }

    void aDarkNightLastsUntilSomeonePlaysOrMorningComes() {
        Cabinet cabinet({"cube"});
        Dimmer dimmer(cabinet.output, parseNight("22:00-07:00"), 0);
        Shelf shelf(*cabinet.arcade, cabinet.scores, dimmer, {});
        shelf.advance(0ms, {23, 0});
        QVERIFY(shelf.isAsleep());
        cabinet.arcade->noteUse();
        shelf.advance(0ms, {23, 0});
        QVERIFY(!shelf.isAsleep() && cabinet.output.rig().brightness > 0);
        shelf.advance(61s, {23, 1});
        QVERIFY(shelf.isAsleep());
        shelf.advance(0ms, {7, 0});
        QVERIFY(!shelf.isAsleep());
    }

    void betweenGamesItShowsTheClockTheRecordsAndTheirReplays() {
        const QTemporaryDir folder;
        Cabinet cabinet({writeLane(folder, "lane.coil")});
        VirtualPad pad;
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        playLane(cabinet, pad);
        cabinet.arcade->dismissPads();
        Shelf shelf(*cabinet.arcade, cabinet.scores, cabinet.dimmer,
                    {.interludes = parseInterludes("Clock, records,replays"),
                     .replayFolder = cabinet.folder.filePath("replays")});
        const auto comesTo = [&](Interlude interlude) {
            return QTest::qWaitFor([&] {
                shelf.advance(13s, kNoon);
                return shelf.shown() == interlude && std::ranges::count(shelf.draw(), Rgb{}) < 6 * 32 * 32;
            });
        };
        QVERIFY(comesTo(Interlude::TimeOfDay));
        QCOMPARE(shelf.caption().lines[0].text + shelf.caption().lines[1].text, "1234");
        QVERIFY(comesTo(Interlude::Records));
        QVERIFY(shelf.caption().lines.at(1).text.starts_with("PLAYER 1 "));
        QVERIFY(comesTo(Interlude::Replays));
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        shelf.advance(0ms, kNoon);
        QCOMPARE(shelf.shown(), Interlude::Bots);
    }

    void aCampaignGoesOnToItsNextLevelAndKeepsItsProgress() {
        const QTemporaryDir folder;
        const auto campaign = std::make_shared<LevelCatalog::ListedCampaign>();
        campaign->name = "Café";
        campaign->steps.resize(2);
        Cabinet cabinet({"cube"}, "cube-32", {.seed = 1},
                        {{{.id = "a",
                           .source = writeLane(folder, "a.coil"),
                           .name = "One",
                           .campaign = campaign,
                           .step = 1},
                          {.id = "b",
                           .source = writeLane(folder, "b.coil"),
                           .name = "Two",
                           .campaign = campaign,
                           .step = 2}}});
        VirtualPad pad;
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        cabinet.choose(pad, {"CAMPAIGN", "CAFE", "1 ONE"});
        playLane(cabinet, pad);
        cabinet.play(15s);
        QCOMPARE(cabinet.arcade->game().request().step.value_or(MatchRequest::Step()).id, "b");
        playLane(cabinet, pad);
        QVERIFY(cabinet.play(15s).contains("THE END"));
        QStringList cleared;
        cabinet.scores.cleared(this, [&cleared](const QStringList& levels) { cleared = levels; });
        QTRY_VERIFY(cleared.contains("a") && cleared.contains("b"));
    }

    void theMenuOffersTwistsAndTheDailyLevel() {
        Cabinet cabinet({"meadow"});
        VirtualPad pad;
        cabinet.press(pad, SDL_CONTROLLER_BUTTON_A);
        const MatchRequest& request = cabinet.arcade->game().request();
        cabinet.choose(pad, {"TWIST", "POWERS"});
        QCOMPARE(request.options.twists, std::vector<std::string>{"powers"});
        cabinet.choose(pad, {"TWIST", "POWERS"});
        QVERIFY(request.options.twists.empty());
        cabinet.choose(pad, {"DAILY"});
        QVERIFY(request.isPlainDaily());
    }
};

QTEST_GUILESS_MAIN(ShelfTest)
#include "shelf_test.moc"
