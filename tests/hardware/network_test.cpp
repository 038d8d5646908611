#include "app/game/match_options.h"
#include "app/storage/level_library.h"
#include "core/frame/frame.h"
#include "core/modes/modes.h"
#include "hardware/output/output.h"
#include "hardware/plugins/support/socket.h"
#include "tests/hardware/arrival.h"
#include "tests/hardware/receivers/matrix_server.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <arpa/inet.h>

#include <set>

using namespace coil;
using namespace coil::led;
using receivers::makeReceiver;
using receivers::MatrixServer;
using receivers::Receiver;
using Wire = receivers::Bytes;

namespace {

Wire fromHex(const QByteArray& digits) {
    const QByteArray bytes = QByteArray::fromHex(digits);
    return {bytes.begin(), bytes.end()};
}

QByteArray hexOf(receivers::View bytes) {
    return QByteArray(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)).toHex(' ');
}

using Point = std::array<int, 3>;

/// Where an LED lies among the 66 points a side that matrixserver's apps draw in.
Point latticePoint(int led) {
    const int x = led % 64;
    const int y = led / 64 % 64;
    return std::array<Point, 6>{{{x + 1, 0, y + 1},
                                 {65, x + 1, y + 1},
                                 {64 - x, 65, y + 1},
                                 {0, 64 - x, y + 1},
                                 {x + 1, 64 - y, 0},
                                 {x + 1, y + 1, 65}}}[led / 4096];
}

/// Side by side, or either side of an edge, which has no LEDs.
bool touch(int one, int other) {
    int squares = 0;
    for (int axis = 0; axis < 3; ++axis)
        squares += (latticePoint(one)[axis] - latticePoint(other)[axis]) *
                   (latticePoint(one)[axis] - latticePoint(other)[axis]);
    return squares == (one / 4096 == other / 4096 ? 1 : 2);
}

/// The Frame of a snake that has just gone halfway over an edge, well off its middle.
std::vector<Rgb> snakeOverEdge(int face, Heading heading) {
    Setup setup = makeSetup(openLevel("cube-64"), {.bots = 1}, 0);
    const Surface cube = setup.level.surface;
    const auto along = [](int step) { return step == 0 ? 9 : step > 0 ? 60 : 3; };
    setup.level.starts = {
        {cube.cellAt(FaceCell{face, along(stepX(heading)), along(stepY(heading))}), heading}};
    Match match = startMatch(setup);
    IndexedScene scene;
    scene.apply(match.changes());
    for (int beyond = 0; beyond < 6;
         beyond += cube.locate(match.world().snakeOf(0)->head.cell).face != face) {
        match.step();
        scene.apply(match.changes());
    }
    Frame frame;
    frame.update(scene);
    return {frame.pixels().begin(), frame.pixels().end()};
}

/// A capture file of UDP packets to a port.
QByteArray captureOf(std::span<const Wire> packets, quint16 port) {
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out << 0xa1b2c3d4U << 0x00020004U << 0U << 0U << 65535U << 101U; // raw IP
    for (const Wire& packet : packets) {
        const auto size = static_cast<quint16>(packet.size() + 28);
        out << 0U << 0U << quint32{size} << quint32{size};
        out << quint16{0x4500} << size << 0U << 0x40110000U << 0x7f000001U << 0x7f000001U;
        out << port << port << static_cast<quint16>(size - 20) << quint16{0};
        out.writeRawData(reinterpret_cast<const char*>(packet.data()), static_cast<int>(packet.size()));
    }
    return file;
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Output> start(const Rig& rig) const { return startOutput(m_plugins, rig); }

    /// What a strip of two LEDs is sent.
    std::vector<Wire> packetsOfStrip(const std::string& scheme, const std::string& options, int count = 1,
                                     int leds = 2) const {
        const auto receiver = makeReceiver(scheme);
        const auto output =
            start({false, {{.width = leds, .height = 1}}, receiver->url() + options, {}, 100, 1});
        const std::array pixels{Rgb{1, 2, 3}, Rgb{4, 5, 6}};
        output->show(std::span(pixels).first(leds));
        eventually([&] { return std::ssize(receiver->log().firstPackets) >= count; });
        std::vector<Wire> packets = receiver->log().firstPackets;
        packets.resize(count);
        return packets;
    }

    /// One line of fields for each packet of a cube's first frame.
    QByteArrayList dissected(const std::string& scheme, const std::string& options, quint16 port,
                             const QString& arguments) const {
        const auto receiver = makeReceiver(scheme);
        const auto output = start(plainCube(receiver->url() + options));
        output->show(distinctPixels(output->surface()));
        eventually([&] { return receiver->log().firstPackets.size() > 145; });
        QProcess tshark;
        tshark.start("tshark", QProcess::splitCommand("-n -r - -c 146 -T fields -E separator=, " + arguments +
                                                      " -e _ws.malformed"));
        tshark.write(captureOf(receiver->log().firstPackets, port));
        tshark.closeWriteChannel();
        tshark.waitForFinished();
        return tshark.readAllStandardOutput().trimmed().split('\n');
    }

    static void addProtocols() {
        QTest::addColumn<QByteArray>("scheme");
        for (const char* scheme : receivers::kSchemes)
            QTest::newRow(scheme) << QByteArray(scheme);
    }

    const Plugins m_plugins{{COIL_PLUGINS}};

private Q_SLOTS:
    void everyPixelArrivesAndStoppingBlanks_data() { addProtocols(); }
    void everyPixelArrivesAndStoppingBlanks() {
        QFETCH(QByteArray, scheme);
        const auto receiver = makeReceiver(scheme.data());
        const auto output = start(plainCube(receiver->url()));
        QVERIFY(arrives(*output, distinctPixels(output->surface()), *receiver));
        QCOMPARE(output->status().state, State::Connected);
        output->stop();
        QVERIFY(eventually([&] { return receiver->log().picture == Wire(73'728); }));
        QVERIFY(eventually([&] { return receiver->log().terminations == (scheme == "sacn" ? 3 * 145 : 0); }));
        QCOMPARE(receiver->log().faults, "");
    }

    void aSnakeStaysJoinedOverAllTwelveEdges_data() { addProtocols(); }
    void aSnakeStaysJoinedOverAllTwelveEdges() {
        QFETCH(QByteArray, scheme);
        const auto receiver = makeReceiver(scheme.data());
        const auto output = start(plainCube(receiver->url()));
        std::set<std::pair<int, int>> edges;
        for (int way = 0; way < 24; ++way) {
            QVERIFY(arrives(*output, snakeOverEdge(way / 4, kHeadings[way % 4]), *receiver));
            const Wire seen = receiver->log().picture;
            std::vector<int> snake;
            for (int led = 0; led < 6 * 4096; ++led)
                if (seen[3 * led] > seen[3 * led + 2]) // food is blue
                    snake.push_back(led);
            int joints = 0;
            for (const int led : snake)
                joints += std::ranges::count_if(
                    snake, [led](int other) { return other < led && touch(led, other); });
            QCOMPARE(joints, std::ssize(snake) - 1);
            QVERIFY(snake.front() / 4096 != snake.back() / 4096);
            edges.emplace(snake.front() / 4096, snake.back() / 4096);
        }
        QCOMPARE(edges.size(), 12);
    }

    void aReceiverThatRestartsGetsThePictureAgain_data() { addProtocols(); }
    void aReceiverThatRestartsGetsThePictureAgain() {
        QFETCH(QByteArray, scheme);
        auto receiver = makeReceiver(scheme.data(), 16);
        const int port = receiver->port();
        const auto output = start(plainCube(receiver->url(), 16));
        const std::vector<Rgb> picture = distinctPixels(output->surface());
        QVERIFY(arrives(*output, picture, *receiver));
        receiver.reset();
        QVERIFY(eventually([&] {
            output->show(picture);
            return output->status().state == State::Retrying;
        }));
        receiver = makeReceiver(scheme.data(), 16, port);
        QVERIFY(eventually([&] { return receiver->log().picture == bytesOf(picture); }));
    }

    void eachPanelMayHaveItsOwnDestination() {
        const std::array receivers{makeReceiver("ddp", 8), makeReceiver("artnet", 8)};
        Rig rig{false, tiledPanels({.width = 48, .height = 8}, 1, 1, 2), receivers[0]->url(), {}, 100, 1};
        rig.panels[1].destination = receivers[1]->url();
        const auto output = start(rig);
        const std::vector<Rgb> picture = distinctPixels(output->surface());
        output->show(picture);
        for (const int half : {0, 1})
            QVERIFY(eventually([&] {
                return receivers[half]->log().picture == bytesOf(std::span(picture).subspan(half * 384, 384));
            }));
    }

    void udpPacketsAreTheGoldenBytes() {
        QCOMPARE(hexOf(packetsOfStrip("ddp", "")[0]), "41 01 0b 01 00 00 00 00 00 06 01 02 03 04 05 06");
        const std::vector<Wire> artNet = packetsOfStrip("artnet", "?universe=291&sync=1", 2);
        QCOMPARE(hexOf(artNet[0]), "41 72 74 2d 4e 65 74 00 00 50 00 0e 01 00 23 01 00 06 01 02 03 04 05 06");
        QCOMPARE(hexOf(artNet[1]), "41 72 74 2d 4e 65 74 00 00 52 00 0e 00 00");
        QVERIFY(hexOf(packetsOfStrip("artnet", "", 1, 1)[0]).endsWith("00 04 01 02 03 00"));
        const Wire tile = packetsOfStrip("ft", "?x=5&y=7&layer=2")[0];
        QCOMPARE(std::string(tile.begin(), tile.end()), "P6\n2 1\n#FT: 5 7 2\n255\n\1\2\3\4\5\6");
        const std::vector<Wire> sacn = packetsOfStrip("sacn", "?universe=258&priority=7&sync=9", 2);
        QVERIFY(hexOf(sacn[0]).endsWith(
            "07 00 09 01 00 01 02 70 11 02 a1 00 00 00 01 00 07 00 01 02 03 04 05 06"));
        QVERIFY(
            hexOf(sacn[1]).startsWith("00 10 00 00 41 53 43 2d 45 31 2e 31 37 00 00 00 70 21 00 00 00 08"));
        QVERIFY(hexOf(sacn[1]).endsWith("70 0b 00 00 00 01 01 00 09 00 00"));
    }

    void matrixserverMessagesAreTheGoldenBytes() {
        MatrixServer server(
            {.serverInfo =
                 fromHex("89 08 02 52 83 01 0a 08 10 40 18 40 20 01 28 01 0a 0a 08 01 10 40 18 40 20 01 28 02"
                         "0a 0a 08 02 10 40 18 40 20 01 28 03 0a 0a 08 03 10 40 18 40 20 01 28 04"
                         "0a 0a 08 04 10 40 18 40 20 01 28 05 0a 0a 08 05 10 40 18 40 20 01 28 06"
                         "10 02 18 64 22 13 0a 09 31 32 37 2e 30 2e 30 2e 31 12 04 32 30 31 37 18 01"
                         "2a 0c 6d 61 74 72 69 78 73 65 72 76 65 72"
                         "32 09 31 32 37 2e 30 2e 30 2e 31 3a 04 31 33 33 37 40 e8 07 48 01 00")});
        const auto output = start(plainCube(server.url() + "?brightness=40"));
        QVERIFY(arrives(*output, std::vector(6 * 4096, Rgb{255, 255, 255}), server));
        output->stop();
        const std::vector<Wire> sent = server.log().firstPackets;
        QCOMPARE(hexOf(sent[0]), "03 08 01 00");
        QCOMPARE(hexOf(sent[1]), "09 08 02 10 e1 d9 f2 d1 04 00");
        QCOMPARE(hexOf(sent[2]), "0d 08 04 10 e1 d9 f2 d1 04 52 02 18 28 00");
        QCOMPARE(sent[3].size(), 74'086);
        QVERIFY(hexOf(sent[3]).startsWith("ff 08 04 10 e1 d9 f2 d1 04 22 85 60 12 80 60 ff ff"));
        QVERIFY(hexOf(sent[3]).endsWith("ff ff 30 01 00"));
        QCOMPARE(sent.back().size(), 73'796);
        QVERIFY(hexOf(sent.back()).startsWith("0f 08 04 10 e1 d9 f2 d1 04 22 85 60 12 80 60 01 01"));
        QVERIFY(hexOf(sent.back()).endsWith("01 01 03 30 01 00"));
        QCOMPARE(server.log().brightness, 40);
    }

    void tsharkDecodesSacnAndArtNet() {
        if (QStandardPaths::findExecutable("tshark").isEmpty())
            QSKIP("tshark is not installed");
        const QByteArrayList sacn =
            dissected("sacn", "", 5568,
                      "--enable-heuristic acn -o acn.dmx_enable:TRUE -e acn.dmx.source_name -e "
                      "acn.dmx.priority -e acn.dmx.universe -e acn.dmx.count");
        const QByteArrayList artNet =
            dissected("artnet", "?sync=1", 6454,
                      "-e artnet.header.opcode -e artnet.output.universe -e artnet.output.length");
        for (int universe = 1; universe <= 145; ++universe) {
            const int channels = universe < 145 ? 510 : 288;
            QCOMPARE(sacn.value(universe - 1), QString("Coil,100,%1,%2,").arg(universe).arg(channels + 1));
            QCOMPARE(artNet.value(universe - 1), QString("0x5000,%1,%2,").arg(universe).arg(channels));
        }
        QCOMPARE(artNet.value(145), "0x5200,,,");
    }

    void aDifficultMatrixserverStillGetsEveryPicture() {
        for (const MatrixServer::Manner& manner :
             {MatrixServer::Manner{.side = 16, .splitsReplies = true},
              {.side = 16, .acknowledgements = 2},
              {.side = 16, .sendsGarbage = true},
              {.side = 16, .acknowledgements = 2, .splitsReplies = true, .sendsGarbage = true}}) {
            MatrixServer server(manner);
            const auto output = start(plainCube(server.url(), 16));
            std::vector<Rgb> picture(output->surface().cellCount());
            for (int change = 1; change <= 20; ++change) {
                std::fill_n(&picture[change * 331 % 1200], change * 13,
                            Rgb{9, static_cast<std::uint8_t>(change % 3), 7});
                QVERIFY(arrives(*output, picture, server));
            }
            QCOMPARE(server.log().faults, "");
            QCOMPARE(server.log().registrations, 1);
            QCOMPARE(server.log().brightness, -1);
        }
    }

    void framesAreDroppedWhileAnAcknowledgementIsWithheldAndTheNewestWins() {
        MatrixServer server({.side = 8});
        const auto output = start(plainCube(server.url(), 8));
        server.withholdAcknowledgements(true);
        std::vector<Rgb> picture = distinctPixels(output->surface());
        QVERIFY(arrives(*output, picture, server));
        QVERIFY(eventually([&] {
            ++picture[0].red;
            output->show(picture);
            return output->status().dropped > 5;
        }));
        server.withholdAcknowledgements(false);
        QVERIFY(eventually(
            [&] { return server.log().registrations == 2 && server.log().picture == bytesOf(picture); }));
        QCOMPARE(server.log().faults, "");
    }

    void afterTheFirstSecondsOnlyANewStartUndoesAnAppKill() {
        MatrixServer server({.side = 8});
        const auto output = start(plainCube(server.url(), 8));
        QVERIFY(arrives(*output, distinctPixels(output->surface()), server));
        server.interject(fromHex("03 08 08 00")); // as when a server's menu starts
        QVERIFY(eventually([&] { return server.log().registrations == 2; }));
        QVERIFY(arrives(*output, std::vector(384, Rgb{9, 9, 9}), server));
        QTest::qWait(5000);
        server.interject(fromHex("03 08 08 00"));
        QVERIFY(eventually([&] { return output->status().state == State::Dismissed; }));
        QTest::qWait(600); // a lost link would have been tried again by now
        QCOMPARE(server.log().registrations, 2);
        output->start();
        QVERIFY(eventually([&] { return server.log().registrations == 3; }));
    }

    void faceSizesComeFromTheServer() {
        MatrixServer server({.side = 20});
        const auto output = start(plainCube(server.url()));
        output->show(distinctPixels(output->surface()));
        QVERIFY(eventually([&] { return output->surface() == Surface::cube(20); }));
        QVERIFY(arrives(*output, distinctPixels(output->surface()), server));
        QCOMPARE(server.log().faults, "");
    }

    void relayedJoysticksComeAndGoWithTheLink() {
        auto server = std::make_unique<MatrixServer>(MatrixServer::Manner{.side = 8});
        const auto output = start(plainCube(server->url(), 8));
        std::vector<PadState> heard;
        connect(output.get(), &Output::padMoved,
                [&heard](const QString&, const PadState& pad) { heard.push_back(pad); });
        QVERIFY(eventually([&] { return output->status().state == State::Connected; }));
        server->interject(fromHex("08 08 0a 2a 09 08 01 15 01 05 80 bf 20 01 00"));
        QVERIFY(eventually([&] { return !heard.empty(); }));
        QTest::qWait(3500); // The browser says nothing while a player goes straight.
        QCOMPARE(heard.size(), 1);
        server.reset();
        QVERIFY(eventually([&] { return heard.size() == 2; }));
        QCOMPARE(heard[0], (PadState{.id = 1, .x = -1, .held = 1 << PadState::A}));
        QVERIFY(!heard[1].present);
    }

    void groupAddressesAreKnown() {
        const auto isGroup = [](const char* text) {
            sockaddr_in four{AF_INET};
            sockaddr_in6 six{AF_INET6};
            inet_pton(AF_INET6, text, &six.sin6_addr);
            return isGroupAddress(inet_pton(AF_INET, text, &four.sin_addr) == 1
                                      ? reinterpret_cast<sockaddr&>(four)
                                      : reinterpret_cast<sockaddr&>(six));
        };
        for (const char* text :
             {"255.255.255.255", "239.255.0.1", "0.0.0.0", "ff02::1", "::ffff:224.0.0.1", "::"})
            QVERIFY2(isGroup(text), text);
        QVERIFY(!isGroup("127.0.0.1") && !isGroup("::1"));
    }

    void aBrokenPluginIsReportedAndTheExampleWorks() {
        const QTemporaryDir folder;
        QFile broken(folder.filePath("broken.so"));
        QVERIFY(broken.open(QIODevice::WriteOnly) && broken.write("no library") > 0 && broken.flush());
        const Plugins plugins({folder.path(), COIL_EXAMPLE_PLUGINS, COIL_PLUGINS});
        QCOMPARE(plugins.failures().size(), 1);
        QVERIFY(plugins.failures().front().starts_with(broken.fileName().toStdString()));
        QCOMPARE(plugins.all().size(), 10);

        QFile capture(folder.filePath("frames.rgb"));
        Output output(plugins);
        output.setRig(plainCube("raw://?file=" + capture.fileName().toStdString(), 4));
        output.start();
        output.show(distinctPixels(output.surface()));
        QVERIFY(eventually([&] { return capture.size() > 0; }) && capture.open(QIODevice::ReadOnly));
        QCOMPARE(capture.read(288).toHex(' '), hexOf(bytesOf(output.picture())));
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "network_test.moc"
