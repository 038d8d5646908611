// The GPIO plugins on real libgpiod and the kernel's simulated chip. Only `./dev gpio-sim` can run it.

#include "app/formats/bitmap.h"
#include "app/storage/write_file.h"
#include "hardware/output/output.h"
#include "tests/hardware/pictures.h"
#include "tests/hardware/receivers/hub75_panel.h"

#include <QDir>
#include <QProcess>
#include <QTest>

#include <csignal>
#include <fstream>
#include <random>
#include <sstream>

using namespace coil;
using namespace coil::led;
using namespace receivers;

namespace {

constexpr int kWidth = 32;
constexpr int kHeight = 16;
constexpr int kPatience = 60'000;
const std::string kTracing = "/sys/kernel/tracing/";
const std::string kLines = "/sys/devices/platform/gpio-sim.1/gpiochip1/sim_gpio";

void put(const std::string& path, const char* text) {
    std::ofstream(path) << text;
}

/// The kernel notes each line of each write. It keeps the first ones, or else the last.
void startTracing(bool keepsFirst) {
    put(kTracing + "buffer_size_kb", "1024");
    put(kTracing + "options/overwrite", keepsFirst ? "0" : "1");
    put(kTracing + "options/context-info", "0");
    put(kTracing + "trace", "");
    put(kTracing + "events/gpio/gpio_value/enable", "1");
}

/// A panel that has had the writes that were traced. Each takes one unit of time.
Hub75Panel tracedPanel(const Hub75Pins& pins, int skipped = 0) {
    const int base =
        QDir("/sys/devices/platform/gpio-sim.1/gpio").entryList({"gpiochip*"}).value(0).mid(8).toInt();
    Hub75Panel panel(pins, kWidth, kHeight);
    std::ifstream trace(kTracing + "trace");
    std::uint64_t levels = 0;
    int writes = 0;
    int last = -1;
    for (std::string text; std::getline(trace, text);) {
        int line = 0;
        int level = 0;
        std::string event;
        std::string verb;
        if (!(std::istringstream(text) >> event >> line >> verb >> level) || event != "gpio_value:" ||
            verb != "set")
            continue;
        line -= base;
        if (std::exchange(last, line) >= line) { // a write goes from its lowest line to its highest
            panel.set(std::exchange(levels, 0), ++writes);
            if (writes == skipped)
                panel.takeLight();
        }
        levels |= std::uint64_t{level != 0} << line;
    }
    panel.set(levels, ++writes);
    return panel;
}

/// Stops when it goes.
class Program : public QProcess {
public:
    ~Program() override {
        terminate();
        waitForFinished(kPatience);
    }

    /// Waits for the words, which may come in pieces.
    bool says(const char* words) {
        QByteArray printed;
        while (!printed.contains(words) && waitForReadyRead(kPatience))
            printed += readAll();
        qInfo("%s", printed.trimmed().constData());
        return printed.contains(words);
    }
};

} // namespace

class GpioSimTest : public QObject {
    Q_OBJECT

    /// Returns once it has said something that contains `words`.
    static std::unique_ptr<Program> show(const QString& destination, const char* words) {
        auto process = std::make_unique<Program>();
        process->setProcessChannelMode(QProcess::MergedChannels);
        // The kernel traces each processor apart.
        process->start("taskset", {"1", "coilctl", "led", "show", "/tmp/noise.png", "--rig", "/tmp/rig.toml",
                                   "--to", destination});
        return process->says(words) ? std::move(process) : nullptr;
    }

    std::vector<bool> m_lit; ///< Each colour of each LED.

private Q_SLOTS:
    void initTestCase() {
        Bitmap noise{kWidth, kHeight};
        for (std::mt19937 random(1); std::ssize(noise.pixels) < kWidth * kHeight;) {
            const auto next = [&]() -> std::uint8_t {
                m_lit.push_back(random() % 2);
                return m_lit.back() ? 255 : 0;
            };
            noise.pixels.push_back({{next(), next(), next()}, 255});
        }
        writeFile("/tmp/noise.png", encodePng(noise));
        writeFile("/tmp/rig.toml", "format = 1\nshape = 'flat'\nfps = 2\n[[panel]]\nsize = [32, 16]");
    }

    void thePictureIsShownAndEveryExitIsDark_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("regular") << SIGTERM;
        QTest::newRow("adafruit-hat") << SIGKILL;
        QTest::newRow("adafruit-hat-pwm") << SIGSEGV;
    }
    void thePictureIsShownAndEveryExitIsDark() {
        QFETCH(int, signal);
        const QString pinMap = QTest::currentDataTag();
        startTracing(false);
        const auto process = show("hub75://" + pinMap, " Hz");
        QVERIFY(process);
        kill(static_cast<pid_t>(process->processId()), signal);
        QVERIFY(process->waitForFinished(kPatience));
        QTRY_VERIFY_WITH_TIMEOUT(
            QProcess::execute("sh", {"-c", "! grep -qs '(coilctl) [RS]' /proc/[0-9]*/stat"}) == 0, kPatience);

        Hub75Panel panel = tracedPanel(pinMap == "regular"        ? kRegularChains[0]
                                       : pinMap == "adafruit-hat" ? kAdafruitHat
                                                                  : kAdafruitHatPwm,
                                       6 * kWidth);
        std::vector<bool> lit;
        for (const std::int64_t time : panel.takeLight())
            lit.push_back(time > 0);
        QVERIFY(lit == m_lit);
        QVERIFY(!panel.isEnabled() && panel.holdsBlack());
    }

    void anFm6126aIsWoken() {
        startTracing(true);
        QVERIFY(show("hub75://regular?driver=fm6126a", "connected"));
        QCOMPARE(tracedPanel(kRegularChains[0]).registers(),
                 (std::map<int, unsigned>{{11, 0x7fff}, {12, 0x0040}}));
    }

    void chipsGoByLabelAndBusyLinesAreWaitedFor() {
        QVERIFY(show("hub75://regular?chip=missing", "pinctrl-bcm2711"));
        const auto first = show("hub75://regular", "connected");
        QVERIFY(first);
        QVERIFY(show("hub75://regular?chip=other", "connected"));
        const auto second = show("hub75://regular", "in use");
        QVERIFY(second);
        first->terminate();
        QVERIFY(second->says("connected"));
    }

    void buttonsAreAPad() {
        const Plugins plugins;
        Output output(plugins);
        Rig rig = presetNamed("matrix-32x32").rig;
        rig.destination = "hub75://regular?chip=other";
        rig.inputs = {"buttons://?left=19&start=25&debounce=200"};
        std::vector<int> held;
        connect(&output, &Output::padMoved,
                [&held](const QString&, const PadState& pad) { held.push_back(pad.held); });
        output.setRig(rig);
        output.start();
        QTRY_COMPARE_WITH_TIMEOUT(output.status().state, State::Connected, kPatience);

        put(kLines + "19/pull", "pull-down");
        QTRY_COMPARE(held.size(), 1);
        put(kLines + "19/pull", "pull-up"); // a bounce
        QTest::qWait(20);
        put(kLines + "19/pull", "pull-down");
        put(kLines + "25/pull", "pull-down");
        QTRY_COMPARE(held.size(), 2);
        put(kLines + "19/pull", "pull-up");
        QTRY_COMPARE(held, (std::vector{1 << PadState::Left, 1 << PadState::Left | 1 << PadState::Start,
                                        1 << PadState::Start}));
    }
};

QTEST_GUILESS_MAIN(GpioSimTest)
#include "gpio_sim_test.moc"
