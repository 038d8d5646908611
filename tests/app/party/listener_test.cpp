#include "app/party/request.h"
#include "core/base/refusal.h"
#include "tests/support/led_party.h"

#include <QDir>
#include <QTcpSocket>

using namespace coil;
using namespace coil::party;
using namespace coil::testing;

namespace {

/// Sends any bytes at all.
struct RawClient : QTcpSocket {
    RawClient(const QUrl& link, QByteArray bytes) {
        connectToHost(link.host(), link.port());
        write(bytes.replace("HERE", link.authority().toUtf8()));
    }
    bool isCutOff() const { return state() == UnconnectedState; }
};

const QByteArray kUpgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                            "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n";
const QByteArray kHandshake = "GET /ws HTTP/1.1\r\nHost: HERE\r\nOrigin: http://HERE\r\n" + kUpgrade;

/// With a mask of zeros. 1 is text, and 9 a ping.
QByteArray frameOf(int opcode, const QByteArray& payload) {
    return QByteArray(1, static_cast<char>(0x80 | opcode)) + static_cast<char>(0x80 | payload.size()) +
           QByteArray(4, 0) + payload;
}

} // namespace

class ListenerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAddressIsOneThatPhonesCanReach() {
        const auto ranked = [](const std::vector<InterfaceAddress>& all) {
            QStringList names;
            for (const InterfaceAddress& usable : usableAddresses(all))
                names.append(usable.interface);
            return names.join(' ');
        };
        QCOMPARE(ranked({{"lo", QHostAddress("127.0.0.1")},
                         {"docker0", QHostAddress("172.17.0.1")},
                         {"virbr0", QHostAddress("192.168.122.1")},
                         {"wg0", QHostAddress("10.8.0.2")},
                         {"tailscale0", QHostAddress("100.101.1.2")},
                         {"usb0", QHostAddress("169.254.3.3"), true},
                         {"eth1", QHostAddress("10.0.0.7")},
                         {"eth0", QHostAddress("192.168.1.7")},
                         {"wlan0", QHostAddress("fe80::1"), true},
                         {"wlan0", QHostAddress("172.20.1.9"), true}}),
                 "wlan0 eth0 eth1 usb0");
        QCOMPARE(ranked({{"eth0", QHostAddress("203.0.113.5")}}), "");
    }

    void anEndpointIsOneAddressAndPerhapsAPort() {
        QCOMPARE(parseEndpoint("192.168.1.2:0").port, 0);
        QCOMPARE(parseEndpoint(" 192.168.1.2 ").address, QHostAddress("192.168.1.2"));
        QCOMPARE(parseEndpoint("[::1]:80").address, QHostAddress(QHostAddress::LocalHostIPv6));
        QVERIFY(parseEndpoint("").address.isNull() && !parseEndpoint("").port);
        QCOMPARE(parseEndpoint(":4000").port, 4000);
        for (const char* text : {"0.0.0.0", "[::]", "224.0.0.1", "cube", "10.0.0.1:70000", "http://10.0.0.1"})
            QVERIFY_THROWS_EXCEPTION(Refusal, parseEndpoint(text));
    }

    void onlyThePageIsServedAndOnlyToItself() {
        const LedParty party({"cube"});
        const std::pair<QByteArray, QByteArray> cases[]{
            {"GET / HTTP/1.1\r\nhost: HERE\r\n\r\n", "200"},
            {"GET /page.js?x HTTP/1.1\r\nHost: HERE\r\n\r\n", "200"},
            {kHandshake, "101"},
            {"GET /../levels/cube.coil HTTP/1.1\r\nHost: HERE\r\n\r\n", "404"},
            {"GET / HTTP/1.1\r\nHost: rebound.example\r\n\r\n", "403"},
            {"GET / HTTP/1.1\r\n\r\n", "403"},
            {"GET / HTTP/1.1\r\nHost: rebound.example\r\nHost: HERE\r\n\r\n", "403"},
            {"GET /name HTTP/1.1\r\nHost: HERE\r\nOrigin: http://other.example\r\n\r\n", "403"},
            {"GET /ws HTTP/1.1\r\nHost: HERE\r\nOrigin: http://other.example\r\n" + kUpgrade, "403"},
            {"GET /ws HTTP/1.1\r\nHost: HERE\r\n" + kUpgrade, "403"},
            {"POST / HTTP/1.1\r\nHost: HERE\r\n\r\n", "400"},
            {"\r\n\r\n", "400"},
            {"GET / HTTP/1.1\r\nHost: HERE\r\nX: " + QByteArray(Listener::kLongestRequest, 'x'), "431"}};
        for (const auto& [request, status] : cases) {
            RawClient client(party.link(), request);
            QTRY_VERIFY2(client.canReadLine(), request.left(60));
            QCOMPARE(client.readLine().split(' ').value(1), status);
        }
    }

    void thePageIsSmall() {
        qint64 bytes = 0;
        for (const QFileInfo& file : QDir(":/web").entryInfoList())
            bytes += file.size();
        QVERIFY(bytes > 10'000 && bytes <= 40'000);
    }

    void aWrongKeyGetsNowhereAndGuessesRunOut() {
        const LedParty party({"cube"});
        const auto answerTo = [&](const QString& key) {
            QUrl link = party.link();
            link.setFragment(key);
            const Phone phone(link);
            return QTest::qWaitFor([&] { return !phone.state.isEmpty(); })
                       ? phone.state.value("refused", "in")
                       : QVariant();
        };
        const QString code = party.venue.party().invitation().code();
        QCOMPARE(answerTo(QString(22, 'A')), "key");
        QCOMPARE(answerTo(' ' + code.toLower()), "in");
        for (int guess = 0; guess < Invitation::kMostGuessesAMinute; ++guess)
            QCOMPARE(answerTo("AAAAA"), "key");
        QCOMPARE(answerTo(code), "guesses");
        QCOMPARE(answerTo(party.link().fragment()), "in");
    }

    void aPhoneThatBreaksTheRulesIsCutOff_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("times");
        QTest::newRow("a message for another seat") << R"(["press","Left",1])" << 1;
        QTest::newRow("an object") << R"({"type":"press","seat":1})" << 1;
        QTest::newRow("an empty array") << "[]" << 1;
        QTest::newRow("a long name") << QString(R"(["join","%1",0,0])").arg(QString(600, 'x')) << 1;
        QTest::newRow("a flood") << R"(["beat"])" << 2 * Connection::kMostMessagesASecond + 1;
    }
    void aPhoneThatBreaksTheRulesIsCutOff() {
        QFETCH(QString, text);
        QFETCH(int, times);
        const LedParty party({"cube"});
        const auto phone = party.join("Rude");
        while (times-- > 0)
            phone->socket.sendTextMessage(text);
        QTRY_VERIFY_WITH_TIMEOUT(phone->isCutOff(), 3000);
    }

    void slowSilentAndDeafClientsGoAndTheMatchLosesNoTick() {
        const LedParty party({"cube"});
        const auto guest = party.join("Polite");
        QElapsedTimer elapsed;
        elapsed.start();
        const Tick firstTick = party.match().scene().tick();

        RawClient slow(party.link(), "GET / HTTP/1.1\r\n");
        RawClient silent(party.link(), kHandshake);
        RawClient pinging(party.link(), kHandshake);
        RawClient deaf(party.link(), kHandshake);
        deaf.setReadBufferSize(256);
        QTRY_VERIFY(pinging.canReadLine() && deaf.canReadLine());
        pinging.write(frameOf(9, {}).repeated(50'000));
        deaf.write(frameOf(1, QString(R"(["hello","%1",""])").arg(party.link().fragment()).toUtf8()) +
                   frameOf(1, R"(["join","Deaf",1,0])") + frameOf(1, R"(["layout",true,false])"));
        QTimer drip;
        connect(&drip, &QTimer::timeout, [&] {
            deaf.write(frameOf(1, R"(["beat"])"));
            if (!slow.isCutOff())
                slow.write("X");
        });
        drip.start(100);
        QTRY_VERIFY_WITH_TIMEOUT(pinging.isCutOff(), 3000);
        QTRY_VERIFY_WITH_TIMEOUT(slow.isCutOff() && silent.isCutOff(), 10'000);

        QVERIFY(!guest->isCutOff());
        const qint64 ticksDue = elapsed.elapsed() * kTicksPerSecond / 1000;
        QTRY_VERIFY_WITH_TIMEOUT(party.match().scene().tick() - firstTick >= ticksDue, 100);
    }

    void oneAddressGetsOnlySoManySockets() {
        const LedParty party({"cube"});
        std::list<RawClient> clients;
        for (int count = 0; count < Listener::kMostSocketsOfAnAddress + 5; ++count)
            clients.emplace_back(party.link(), "");
        QTRY_COMPARE(std::ranges::count_if(clients, &RawClient::isCutOff), 5);
        clients.clear();
        QTest::qWait(100);
        QVERIFY(party.join("Patient"));
    }

    void socketsThatThePartyHasClosedNoLongerCount() {
        const LedParty party({"cube"});
        std::list<Phone> pages;
        const QString secret = party.join("Restless")->state["secret"].toString();
        for (int reload = 0; reload < 4 * Listener::kMostSocketsOfAnAddress; ++reload) {
            const Phone& page = pages.emplace_back(party.link(), secret); // which replaces the last
            QVERIFY(QTest::qWaitFor([&page] { return page.state.contains("secret"); }));
        }
    }
};

QTEST_GUILESS_MAIN(ListenerTest)
#include "listener_test.moc"
