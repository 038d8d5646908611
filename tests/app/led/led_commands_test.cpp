#include "app/formats/bitmap.h"
#include "app/storage/rig_store.h"
#include "app/storage/write_file.h"
#include "hardware/rig/rig_file.h"
#include "tests/hardware/pictures.h"
#include "tests/hardware/receivers/matrix_server.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <fcntl.h>
#include <termios.h>

#include <numeric>

using namespace coil;
using namespace coil::led;
using receivers::makeReceiver;
using receivers::MatrixServer;

namespace {

bool isLit(const receivers::Receiver& receiver) {
    return std::ranges::any_of(receiver.log().picture, std::identity());
}

double ampsOnWs2812(const receivers::Receiver& receiver) {
    const receivers::Bytes bytes = receiver.log().picture;
    return std::accumulate(bytes.begin(), bytes.end(), 0) / 765.0 * 0.055;
}

} // namespace

class LedCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QProcess> coilctl(const std::string& arguments, const QString& input = {}) const {
        auto process = std::make_unique<QProcess>();
        process->setWorkingDirectory(m_folder.path());
        process->setProcessChannelMode(QProcess::MergedChannels);
        process->setStandardInputFile(input);
        process->start(COILCTL, QProcess::splitCommand(QString::fromStdString(arguments)));
        return process;
    }
    /// -1 after a crash.
    static int statusOf(QProcess& process) {
        process.waitForFinished();
        return process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit
                   ? process.exitCode()
                   : -1;
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", m_folder.path().toUtf8());
        qputenv("XDG_CONFIG_HOME", m_folder.path().toUtf8());
    }

    void theExitStatusAndMessageSayWhatHappened_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* arguments, int status, const char* text) {
            QTest::newRow(arguments) << status << text;
        };
        row("list", 0, "hub75://");
        row("test", 2, "name a destination");
        row("play cube --rig wled-cube-8", 2, "name a destination");
        row("test --to ddp://127.0.0.1 --fps 241", 2, "from 1 to 240");
        row("test --to ddp://127.0.0.1 --gamma 9", 2, "from 0.5 to 4");
        row("test --to ddp://127.0.0.1 --pattern whit", 2, "did you mean \"white\"?");
        row("test --to 127.0.0.1", 1, "PROTOCOL://HOST");
        row("test --to dpp://127.0.0.1", 1, "did you mean \"ddp\"?");
        row("test --to sacn://127.0.0.1?univers=2", 1, "did you mean \"universe\"?");
        row("test --to sacn://127.0.0.1?universe=63990", 1, "need 145 universes");
        row("test --to hub75://regulr", 1, "the pin map");
        row("test --to hub75://adafruit-hat --rig cube-64-three-chains", 1, "no chain 2");
        row("test --to adalight://?device=missing", 1, "too many for 115200 baud");
        row("test --to adalight:// --rig wled-16x16", 1, "name the serial port");
        row("test --to buttons://?a=1", 1, "shows no pictures");
        row("play cube --to ddp://127.0.0.1 --between clok", 2, "did you mean \"clock\"?");
        row("play cube --to ddp://127.0.0.1 --night 22", 2, "as in 22:00-07:00");
        row("test --rig cube-46", 1, "did you mean \"cube-64\"?");
        row("test --rig missing.toml", 1, "missing.toml: ");
        row("play missing.coil --to ddp://127.0.0.1", 1, "missing.coil: ");
        row("show missing.png --to ddp://127.0.0.1", 1, "missing.png: ");
    }
    void theExitStatusAndMessageSayWhatHappened() {
        QFETCH(int, status);
        QFETCH(QString, text);
        const auto process = coilctl(std::string("led ") + QTest::currentDataTag());
        QCOMPARE(statusOf(*process), status);
        const QString printed = process->readAll();
        QVERIFY2(printed.contains(text), qPrintable(printed));
    }

    void aNetArrivesExactlyAndSigtermBlanksIt() {
        const Surface cube = Surface::cube(64);
        const std::vector<Rgb> pixels = distinctPixels(cube);
        Bitmap net{256, 192, std::vector<Pixel>(256 * 192)};
        for (Cell cell = 0; cell < cube.cellCount(); ++cell)
            net.pixels[cube.mapPoint(cell).y * 256 + cube.mapPoint(cell).x] = {pixels[cell], 255};
        writeFile(m_folder.filePath("net.png").toStdString(), encodePng(net));
        for (const char* scheme : receivers::kSchemes) {
            const auto receiver = makeReceiver(scheme);
            const auto process =
                coilctl("led show net.png --brightness 100 --gamma 1 --to " + receiver->url());
            QTRY_VERIFY2(receiver->log().picture == bytesOf(pixels), scheme);
            process->terminate();
            QCOMPARE(statusOf(*process), 0);
            QTRY_VERIFY2(!isLit(*receiver), scheme);
            QCOMPARE(receiver->log().faults, "");
        }
    }

    void aLevelIsMadeAtTheServersSizeAndAppKillEndsIt() {
        MatrixServer server({.side = 20});
        const auto process = coilctl("led play cube-64 --to " + server.url());
        QTRY_VERIFY(isLit(server));
        QTest::qWait(5200); // Until then, Coil would take it for the server's menu starting.
        server.interject({0x03, 0x08, 0x08, 0x00});
        QCOMPARE(statusOf(*process), 0);
        const QString printed = process->readAll();
        QVERIFY2(printed.contains("generated cube:20") && printed.contains("another app"),
                 qPrintable(printed));
        QCOMPARE(server.log().faults, "");
    }

    void aReplayIsResampledAndEndsByItself() {
        QCOMPARE(statusOf(*coilctl("sim cube-64 --seconds 0.2 --record short.coilreplay")), 0);
        MatrixServer server({.side = 16});
        const auto process = coilctl("led play short.coilreplay --to " + server.url());
        QTRY_VERIFY(isLit(server));
        QCOMPARE(statusOf(*process), 0);
        QVERIFY(!isLit(server));
        QCOMPARE(server.log().faults, "");
    }

    void aServerThatNeverAnswersIsAFailure() {
        const receivers::Loopback deaf(SOCK_STREAM, 0);
        const auto process = coilctl("led play classic --seconds 0.1 --to matrixserver://127.0.0.1:" +
                                     std::to_string(deaf.port()));
        QCOMPARE(statusOf(*process), 1);
        QVERIFY(process->readAll().contains("no receiver was reached"));
    }

    void framesThatAreRefusedDoNotCountAsSent() {
        const std::string closed = makeReceiver("ddp")->url();
        const auto process = coilctl("led test --seconds 0.5 --rig wled-16x16 --to " + closed);
        QCOMPARE(statusOf(*process), 1);
        QVERIFY(process->readAll().contains(": 0 frames sent"));
    }

    void anIdleCubeIsSilentUntilAnArrowKeyIsTyped() {
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
        QVERIFY(unlockpt(terminal) == 0);
        const auto receiver = makeReceiver("ddp", 8);
        const auto process =
            coilctl("led play cube --rig wled-cube-8 --idle 1 --to " + receiver->url(), ptsname(terminal));
        QTRY_VERIFY(isLit(*receiver));
        QTRY_VERIFY(!isLit(*receiver));
        const std::size_t frames = receiver->log().frameTimes.size();
        QTest::qWait(600);
        QCOMPARE(receiver->log().frameTimes.size(), frames);
        QCOMPARE(write(terminal, "\33[D", 3), 3);
        QTRY_VERIFY(isLit(*receiver));
        process->terminate();
        QCOMPARE(statusOf(*process), 0);
        termios after{};
        QVERIFY(tcgetattr(terminal, &after) == 0 && (after.c_lflag & ECHO) != 0);
        close(terminal);
    }

    void aGifGoesRound() {
        // Two red pixels, and then a blue one over the second, for 0.2 s each.
        const QByteArray gif =
            QByteArray::fromHex("474946383961 0200 0100 800000 ff0000 0000ff"
                                "21f904 04 1400 00 00 2c 0000 0000 0200 0100 00 02 02 040a 00"
                                "21f904 04 1400 00 00 2c 0100 0000 0100 0100 00 02 02 4c01 00 3b");
        writeFile(m_folder.filePath("two.gif").toStdString(), gif.toStdString());
        const auto receiver = makeReceiver("ddp", 2);
        saveRig(m_folder.filePath("strip.toml"),
                {false, {{.width = 12, .height = 2}}, receiver->url(), {}, 100, 1});
        const auto process = coilctl("led show two.gif --rig strip.toml");
        for (const Rgb second : {Rgb{255, 0, 0}, Rgb{0, 0, 255}, Rgb{255, 0, 0}}) {
            std::vector<Rgb> picture(24);
            for (const int led : {4, 5, 16, 17}) {
                picture[led] = {255, 0, 0};
                picture[led + 2] = second;
            }
            QTRY_VERIFY(receiver->log().picture == bytesOf(picture));
        }
        process->terminate();
        QCOMPARE(statusOf(*process), 0);

        writeFile(m_folder.filePath("cut.gif").toStdString(), gif.first(38).toStdString());
        const auto refused = coilctl("led show cut.gif --rig strip.toml");
        QCOMPARE(statusOf(*refused), 1);
        QVERIFY(refused->readAll().contains("cut.gif: this GIF is damaged"));
    }

    void calibratingWritesARig() {
        const auto receiver = makeReceiver("ddp");
        const auto process = coilctl("led calibrate my.toml --rig matrix-32x32 --to " + receiver->url());
        process->write("nonsense\n1\nb\n 2 \r\n9\n");
        process->closeWriteChannel();
        QCOMPARE(statusOf(*process), 0);
        const Rig rig = openRig(m_folder.filePath("my.toml"));
        QCOMPARE(rig.destination, receiver->url());
        QCOMPARE(rig.panels, (std::vector<Panel>{{32, 32, 0, 0, 0, true, 3, true, ColourOrder::Grb}}));
        QCOMPARE(rig.budgetAmps, 2);
    }

    void calibratingKeepsLimitsAndTheLastCalibration() {
        const auto receiver = makeReceiver("ddp");
        const QString path = m_folder.filePath("limited.toml");
        const Rig old{.isCube = false, .panels = {{.mirrored = true}}, .brightness = 10, .budgetAmps = 5};
        for (const std::string rig : {"matrix-64x64", "wled-16x16", "limited.toml"}) {
            writeFile(path.toStdString(), "# Mine\n" + writeRig(old));
            const auto process =
                coilctl("led calibrate limited.toml --rig " + rig + " --to " + receiver->url());
            process->write("1\n2\n");
            QCOMPARE(statusOf(*process), 0);
            QVERIFY(!process->readAll().contains("How many amps"));
            QCOMPARE(openRig(path).budgetAmps, 5);
            QCOMPARE(openRig(path).brightness, 10);
            QCOMPARE(openRig(m_folder.filePath("previous-limited.toml")), old);
        }
    }

    void calibratingAsksForTheSupplyAndSparesAChangeMadeMeanwhile() {
        const auto receiver = makeReceiver("ddp", 16);
        const QString path = m_folder.filePath("shared.toml");
        Rig rig = plainCube({}, 16);
        saveRig(path, rig);
        const auto process = coilctl("led calibrate shared.toml --rig shared.toml --to " + receiver->url());
        QTRY_VERIFY(isLit(*receiver));
        QCOMPARE_LE(ampsOnWs2812(*receiver), 2);
        rig.brightness = 7;
        saveRig(path, rig);
        process->write(QByteArray(12, '\n') + "-3\nmany\n7,5 A\n");
        QCOMPARE(statusOf(*process), 0);
        QCOMPARE(openRig(path).budgetAmps, 7.5);
        QCOMPARE(openRig(path).brightness, 7);
    }

    void anOutputThatCannotTakeARigIsRefusedBeforeAnyQuestion() {
        const auto receiver = makeReceiver("ddp");
        writeFile(m_folder.filePath("other.toml").toStdString(), "[package]\n");
        writeFile(m_folder.filePath("typo.toml").toStdString(),
                  "format = 1\nshape = 'flat'\nbudget-amp = 1\n");
        for (const std::string output : {"other.toml", "typo.toml", "nowhere/my.toml", "."}) {
            const auto process = coilctl("led calibrate " + output + " --to " + receiver->url());
            QCOMPARE(statusOf(*process), 1);
            QVERIFY(process->readAll().startsWith(QByteArrayView(output + ':')));
        }
    }

    void whiteKeepsToTheBudgetOrElseToTwoAmps_data() {
        QTest::addColumn<double>("amps");
        QTest::addColumn<QString>("text");
        QTest::newRow("--amps 10") << 10.0 << "estimated peak: 9.9 A";
        QTest::newRow("--fps 30") << 2.0 << "at all white, is 21 A";
        QTest::newRow("--amps 0") << 21.2 << "estimated peak: 21 A";
    }
    void whiteKeepsToTheBudgetOrElseToTwoAmps() {
        QFETCH(double, amps);
        QFETCH(QString, text);
        const auto receiver = makeReceiver("ddp", 8);
        saveRig(m_folder.filePath("small.toml"), plainCube(receiver->url(), 8));
        const auto process =
            coilctl(std::string("led test --pattern white --rig small.toml ") + QTest::currentDataTag());
        QTRY_VERIFY(ampsOnWs2812(*receiver) > 0.9 * amps);
        QCOMPARE_LE(ampsOnWs2812(*receiver), amps);
        process->terminate();
        QCOMPARE(statusOf(*process), 0);
        const QString printed = process->readAll();
        QVERIFY2(printed.contains(text), qPrintable(printed));
    }
};

QTEST_GUILESS_MAIN(LedCommandsTest)
#include "led_commands_test.moc"
