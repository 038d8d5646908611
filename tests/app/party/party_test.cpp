#include "app/storage/level_library.h"
#include "app/storage/replay_file.h"
#include "tests/support/drawn.h"
#include "tests/support/led_party.h"

#include <QDir>

#include <random>

using namespace coil;
using namespace coil::party;
using namespace coil::testing;
using Phase = Feed::Phase;

namespace {

QString colourOrder(const Lobby& lobby) {
    QString text;
    for (const Entrant& entrant : lobby.entrants())
        text += (entrant.isBot() ? 'b' : 'p') + QString::number(entrant.seat.colour);
    return text;
}

Rgb pixelAt(const QByteArray& picture, int right, int down) {
    constexpr int kMiddle = HeadView::kSide / 2;
    return reinterpret_cast<const Rgb*>(picture.data())[(kMiddle + down) * HeadView::kSide + kMiddle + right];
}

} // namespace

class PartyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheHostStartsACup() {
        LedParty party({"classic"});
        const auto host = party.join("Ann");
        const auto guest = party.join("Bo", 1);
        guest->send({"cup"});
        guest->send({"join", "Bo", 1, 2});
        QTRY_COMPARE(guest->state["team"].toInt(), 2);
        QVERIFY(!party.arcade.game().cup());
        host->send({"cup"});
        QTRY_VERIFY(party.arcade.game().cup());
        QCOMPARE(party.match().seatCount(), 2);
        QCOMPARE(standingsOf(party.match().scene())[1].team, 2);
    }

    void inTheLobbyPeopleComeBeforeBotsAndColoursStayApart() {
        Lobby lobby;
        for (int bot = 0; bot < kMaxSeats; ++bot)
            QVERIFY(lobby.add({}));
        QVERIFY(!lobby.add({}));
        QVERIFY(lobby.add({{.pad = 0}, {.colour = 2}}));
        QCOMPARE(colourOrder(lobby), "p2b0b1b7b3b4b5b6");
        QVERIFY(lobby.add({{.pad = 1}, {.colour = 2}}));
        QCOMPARE(colourOrder(lobby), "p2p6b0b1b7b3b4b5");
        QCOMPARE(lobby.colourAfter(1, -4), 6);
        QCOMPARE(lobby.colourAfter(1, 1), 7);
    }

    void keysOnTheLeftStartOnTheLeft() {
        Lobby lobby;
        for (const int arrowsThenWasd : {0, 1})
            lobby.add({{.keys = arrowsThenWasd}});
        QCOMPARE(lobby.indexOf({.keys = 1}), 0);
        QStringList mirrored;
        for (const std::string& name : builtInLevelNames()) {
            const LiveMatch match(makeSetup(openLevel(name), {.bots = 0}, 2));
            const Entity* first = match.scene().body(0);
            const Entity* second = match.scene().body(1);
            if (match.scene().surface().faceCount() == 1 && first && second &&
                first->place.x > second->place.x + 2 * kUnitsPerCell)
                mirrored.append(name.c_str());
        }
        QCOMPARE(mirrored.join(' '), "");
    }

    void theViewIsContinuousOverEveryEdge() {
        const Surface cube = Surface::cube(9);
        const LiveMatch match(setupOf(emptyLevel(cube)));
        std::vector<Rgb> frame(cube.cellCount());
        for (Cell cell = 0; cell < cube.cellCount(); ++cell)
            frame[cell] = {static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(cell >> 8), 1};
        for (int face = 0; face < 6; ++face) {
            for (const Heading heading : kHeadings) {
                HeadView view;
                Pose head{cube.cellAt(FaceCell{face, 4, 4}), heading};
                view.follow(cube, cube.placeOf(head));
                // All the way round, the cell that was ahead on the phone is the one that the head enters.
                for (int move = 0; move < 4 * 9; ++move) {
                    const QByteArray picture = view.picture(match.scene(), frame);
                    head = cube.step(head);
                    QVERIFY(pixelAt(picture, stepX(heading), stepY(heading)) == frame[head.cell]);
                    view.follow(cube, cube.placeOf(head));
                    QCOMPARE(turnsBetween(view.up(), head.heading), turnsBetween(Heading::North, heading));
                }
            }
        }
    }

    void aSwipeMeansWhatThePhoneShowedEvenBeyondAnEdge() {
        LedParty party({"classic"}, "cube-32",
                       {.surface = Surface::cube(32), .settings = {"speed=60", "foods=0"}});
        const auto phone = party.join("Swiper");
        phone->send({"layout", true, true});
        phone->send({"start"});
        QTRY_COMPARE(phone->state["pad"], "swipes");
        QTRY_VERIFY(phone->state["seated"].toBool());
        phone->send({"press", "Pulse"}); // Someone who plays alone is waited for.
        QTRY_COMPARE(party.match().phase(), Phase::Running);
        const auto isBodyAt = [&](int right, int down) {
            return !phone->picture.isEmpty() && pixelAt(phone->picture, right, down).red > 60 &&
                   pixelAt(phone->picture, -right, -down).red < 60;
        };
        const std::tuple<const char*, int, int> swipes[]{
            {"Up", 0, 1}, {"Left", 1, 0}, {"Down", 0, -1}, {"Right", -1, 0}};
        const auto face = [&] { return party.match().scene().body(0)->place.face; };
        phone->send({"press", "Up"});
        phone->send({"press", "Right"});
        for (const auto& [swipe, tailRight, tailDown] : swipes) {
            const int before = face();
            QTRY_VERIFY(face() != before);
            phone->send({"press", swipe});
            QTRY_VERIFY2(isBodyAt(tailRight, tailDown), swipe);
        }
    }

    void theDarkHidesFromAPhoneWhatItHidesFromTheLeds() {
        LedParty party({"haunt"}, "cube-64");
        const auto phone = party.join("Girl");
        phone->send({"layout", true, false});
        phone->send({"start"});
        QTRY_VERIFY(phone->state["seated"].toBool() && phone->pictures > 0);
        QCOMPARE(phone->state["pad"], "stick");
        QTest::qWait(300);
        QVERIFY(pixelAt(phone->picture, 0, 0) != Rgb{});
        for (const int right : {-12, 12})
            for (const int down : {-12, 12})
                QVERIFY(pixelAt(phone->picture, right, down) == Rgb{});
    }

    void aBotStandsInForAPhoneThatSleepsAndGivesTheSeatBack() {
        LedParty party({"cube"});
        const auto phone = party.join("Sleeper", 3);
        phone->send({"press", "Left"});
        QTRY_COMPARE(party.match().controlOf(0), Control::Person);
        QCOMPARE(party.match().roster()[0].colour, 3);

        phone->beats.stop(); // The socket still looks open.
        QVERIFY(Guest::kAwayAfter < std::chrono::seconds(1));
        QTRY_COMPARE(party.match().controlOf(0), Control::Assisted);
        const Phone woken(party.link(), phone->state["secret"].toString());
        QTRY_COMPARE(party.match().controlOf(0), Control::Person);
        QTRY_COMPARE(phone->state["refused"], "replaced");
        QCOMPARE(party.arcade.game().lobby().people(), 1);
        QTRY_COMPARE(woken.state["name"], "Sleeper");
    }

    void aNinthGuestWatchesAndGetsTheFirstFreeSeat() {
        LedParty party({"cube"});
        std::vector<std::unique_ptr<Phone>> phones;
        while (phones.size() < 10)
            phones.push_back(party.join(QString::number(phones.size())));
        QCOMPARE(colourOrder(party.arcade.game().lobby()), "p0p1p2p3p4p5p6p7");
        QTRY_COMPARE(phones[9]->state["queue"], 2);
        QTRY_VERIFY(phones[8]->pictures > 1);
        phones[8]->send({"press", "Left"});
        phones[2]->send({"leave"});
        QTRY_COMPARE(phones[9]->state["queue"], 1);
        QTRY_COMPARE(phones[8]->state["colour"], 2);
        QVERIFY(party.match().people().empty());
    }

    void onlyTheFirstPhoneHosts() {
        LedParty party({"cube", "burrows"});
        const auto host = party.join("Host");
        const auto guest = party.join("Guest");
        const int brightness = party.output.rig().brightness;
        const QString first = party.match().level()->name.c_str();
        for (const QJsonArray& message : {QJsonArray{"level", 1}, QJsonArray{"lock", true},
                                          QJsonArray{"pause"}, QJsonArray{"remove", kFirstPhone},
                                          QJsonArray{"brightness", 5}, QJsonArray{"join", "Done", 1, 0}})
            guest->send(message);
        QTRY_COMPARE(guest->state["name"], "Done");
        QVERIFY(guest->state["level"] == first && guest->state["phase"] == "running");
        QVERIFY(!guest->state["locked"].toBool() && !host->isCutOff() && !guest->state.contains("levels"));
        QCOMPARE(party.output.rig().brightness, brightness);

        QCOMPARE(host->state["levels"].toStringList(), QStringList({"cube", "burrows"}));
        host->send({"level", 99});
        host->send({"level", 1});
        QTRY_VERIFY(guest->state["level"] != first && guest->state["seated"].toBool());
        host->send({"pause"});
        QTRY_COMPARE(guest->state["phase"], "paused");
        host->send({"brightness", 1000}); // Without a budget, the owner's is the most.
        host->send({"brightness", 50});
        QTRY_COMPARE(party.output.rig().brightness, brightness / 2);
        host->send({"lock", true});
        host->send({"remove", kFirstPhone + 1});
        QTRY_COMPARE(guest->state["refused"], "removed");
        const Phone again(party.link(), guest->state["secret"].toString());
        QTRY_COMPARE(again.state["refused"], "locked");
    }

    void delayedTurnsAllArriveInOrderAndTheReplayVerifies() {
        LedParty party({"classic"}, "cube-32",
                       {.surface = Surface::torus(32, 32), .settings = {"speed=8", "foods=0"}});
        const auto phone = party.join("<b>Ann</b>\n\u202e");
        phone->send({"start"});
        QTRY_VERIFY(phone->state["seated"].toBool());
        std::minstd_rand random(1);
        QString sent;
        QString made;
        Heading heading = party.match().world().snakeOf(0)->head.heading;
        connect(&party.clock, &QTimer::timeout, [&] {
            const Heading now = party.match().world().snakeOf(0)->head.heading;
            if (const int turns = turnsBetween(std::exchange(heading, now), now); turns != 0)
                made += turns == 1 ? 'R' : 'L';
        });
        // A press every 250 ms, each 100 ms late and up to 150 ms more.
        for (int press = 0; press < 12; ++press) {
            sent += press % 4 < 2 ? 'R' : 'L';
            QTimer::singleShot(250 * press + 100 + static_cast<int>(random() % 150), Qt::PreciseTimer,
                               phone.get(),
                               [&, press] { phone->send({"press", sent[press] == 'R' ? "Right" : "Left"}); });
        }
        QTRY_COMPARE_WITH_TIMEOUT(made, sent, 10'000);

        party.clock.stop();
        Game& game = party.arcade.game();
        game.record();
        game.close();
        bool isSaved = false;
        game.whenSaved([&] { isSaved = true; });
        QTRY_VERIFY(isSaved);
        const Replay replay = openReplay(party.folder.filePath("replays/" + game.replay()));
        QCOMPARE(replay.summary().info.roster[0].name.c_str(), "<b>Ann</b>");
        QVERIFY(rerun(replay, party.match().scene().tick())->scene() == party.match().scene());
    }

    void ledsThatCannotHoldTheQrCodeSpellTheInvitation() {
        LedParty party({"cube"}, "wled-cube-8");
        const Invitation& invitation = party.venue.party().invitation();
        QTRY_COMPARE(party.arcade.caption().lines.size(), 2);
        QCOMPARE(party.arcade.caption().lines[0].text.c_str(), invitation.address());
        QCOMPARE(party.arcade.caption().lines[1].text.c_str(), invitation.code());
        QCOMPARE(Invitation(QUrl("http://192.168.100.100:54321/")).qrCode().size(), 29);
    }
};

QTEST_GUILESS_MAIN(PartyTest)
#include "party_test.moc"
