#include "hardware/plugins/buttons/debouncer.h"
#include "hardware/plugins/hub75/cleanup_process.h"
#include "tests/hardware/simulated_port.h"

#include <QTemporaryFile>
#include <QTest>

#include <sys/wait.h>
#include <unistd.h>

#include <random>

using namespace coil::led;
using namespace coil::led::hub75;
using namespace receivers;
using namespace std::chrono_literals;

namespace {

using Picture = std::vector<std::uint8_t>;

/// One panel on each chain.
struct Bench {
    Bench(const std::string& pinMap, std::span<const Hub75Pins> chains, int width, int height, Depth depth,
          DriverChip chip = DriverChip::Plain) {
        for (const Hub75Pins& pins : chains) {
            const int chain = static_cast<int>(areas.size());
            areas.push_back({0, chain * height, width, height, chain, chain * width * height * 3});
            port.chains.emplace_back(pins, width, height);
        }
        scanner.emplace(port, Wiring(pinMap, areas), chip);
        planes.emplace(Wiring(pinMap, areas), depth);
    }

    /// For each byte, the share of one refresh for which its LED was lit.
    std::vector<double> show(const Picture& picture, double brightness = 1) {
        planes->draw({areas, picture});
        port.writes = 0;
        const Clock::time_point start = port.now();
        port.waitUntil(scanner->refresh(*planes, brightness));
        std::vector<double> shares;
        for (Hub75Panel& chain : port.chains)
            for (const std::int64_t time : chain.takeLight())
                shares.push_back(static_cast<double>(time) / (port.now() - start).count());
        return shares;
    }

    /// Random bytes that a depth can show exactly.
    Picture noise(int top) const {
        std::mt19937 random(top);
        Picture picture(areas.size() * areas.front().size());
        std::ranges::generate(picture, [&] { return random() % (top + 1) * 255 / top; });
        return picture;
    }

    std::vector<Area> areas;
    SimulatedPort port;
    std::optional<Scanner> scanner;
    std::optional<BitPlanes> planes;
};

Bench onePanel(Depth depth, DriverChip chip = DriverChip::Plain) {
    return {"adafruit-hat", {&kAdafruitHat, 1}, 64, 64, depth, chip};
}

} // namespace

class Hub75Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void panelsRebuildThePictureFromTheLineWrites() {
        struct Case {
            const char* pinMap;
            std::span<const Hub75Pins> chains;
            int height;
            int bits;
        };
        for (const auto& [pinMap, chains, height, bits] :
             {Case{"regular", kRegularChains, 64, 3},
              Case{"regular", std::span(kRegularChains).first(1), 16, 8},
              Case{"adafruit-hat", {&kAdafruitHat, 1}, 32, 1},
              Case{"adafruit-hat-pwm", {&kAdafruitHatPwm, 1}, 64, 4}}) {
            Bench bench(pinMap, chains, 64, height, {bits});
            const int top = (1 << bits) - 1;
            const Picture picture = bench.noise(top);
            Picture seen;
            for (const double share : bench.show(picture))
                seen.push_back(std::lround(share * height / 2 / Scanner::kFullDuty * top) * 255 / top);
            QVERIFY2(seen == picture, pinMap);
            QVERIFY(bench.port.writes <= bits * height / 2 * (2 * 64 + 4));
            for (const Hub75Panel& chain : bench.port.chains)
                QVERIFY(chain.ghosts() == 0 && !chain.isEnabled());
        }
    }

    void anLedIsAsBrightAloneAsInABusyPicture() {
        Bench bench = onePanel({3});
        Picture busy = bench.noise(7);
        Picture lone(busy.size());
        busy[1000] = lone[1000] = 255 * 3 / 7;
        for (const double brightness : {1.0, 0.5}) {
            const double wanted = brightness * Scanner::kFullDuty * 3 / 7 / 32;
            QVERIFY(std::abs(bench.show(busy, brightness)[1000] / wanted - 1) < 0.02);
            QVERIFY(std::abs(bench.show(lone, brightness)[1000] / wanted - 1) < 0.02);
        }
    }

    void blackAndRepeatedRowsAreNotShifted() {
        Bench bench = onePanel({3});
        Picture picture(64 * 64 * 3);
        bench.show(picture);
        QCOMPARE(bench.port.writes, 0);
        for (int y = 0; y < 64; ++y)
            picture[3 * 64 * y] = 255;
        const std::vector<double> shares = bench.show(picture);
        QVERIFY(bench.port.writes <= 2 * 64 + 32 * 4);
        QVERIFY(shares[0] > 0 && std::abs(shares[3 * 64 * 63] / shares[0] - 1) < 0.02);
    }

    void saturatedColoursTakeOneShiftForEachRow() {
        Bench bench = onePanel({3, true});
        bench.show(bench.noise(255));
        QVERIFY(bench.port.writes <= 32 * (2 * 64 + 4));
    }

    void theDepthFollowsTheWriteRate() {
        Bench bench = onePanel({1});
        const Wiring wiring("adafruit-hat", bench.areas);
        QCOMPARE(bench.scanner->writeTime(), 1us);
        QCOMPARE(bitsFor(wiring, 560ns), 4);
        QCOMPARE(bitsFor(wiring, 1700ns), 1);
        QCOMPARE(bitsFor(wiring, 50ns), 8);
    }

    void aRowThatStaysLitWhileTheThreadIsPutAsideIsCounted() {
        Bench bench = onePanel({3});
        bench.show(bench.noise(7));
        QCOMPARE(bench.scanner->overruns(), 0);
        bench.port.stall = 18ms;
        bench.show(bench.noise(7));
        QCOMPARE(bench.scanner->overruns(), 1);
    }

    void theJoinedLineOfThePwmHatIsNeverDriven() {
        const Wiring wiring("adafruit-hat-pwm", onePanel({1}).areas);
        QCOMPARE(wiring.joined, gpio::bitOf(4));
        QCOMPARE(wiring.allLines() & wiring.joined, 0);
    }

    void driverChipsAreWoken() {
        using Registers = std::map<int, unsigned>;
        QCOMPARE(onePanel({1}).port.chains[0].registers(), Registers());
        QCOMPARE(onePanel({1}, DriverChip::Fm6126a).port.chains[0].registers(),
                 (Registers{{11, 0x7fff}, {12, 0x0040}}));
        QCOMPARE(onePanel({1}, DriverChip::Fm6127).port.chains[0].registers(),
                 (Registers{{10, 0x5f00}, {11, 0xffce}, {12, 0xe062}}));
    }

    void darkeningLeavesNothingToLight() {
        Bench bench = onePanel({2});
        bench.show(bench.noise(3));
        QVERIFY(!bench.port.chains[0].holdsBlack());
        bench.scanner->darken();
        QVERIFY(bench.port.chains[0].holdsBlack() && !bench.port.chains[0].isEnabled());
    }

    void aCleanupProcessRunsAfterSigkill() {
        QTemporaryFile file;
        QVERIFY(file.open());
        const pid_t child = fork();
        if (child == 0) {
            const CleanupProcess cleanup(
                [descriptor = file.handle()] { std::ignore = write(descriptor, "dark", 4); });
            raise(SIGKILL);
        }
        int status = 0;
        QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
        QTRY_COMPARE(QFile(file.fileName()).size(), 4);
    }

    void ctrlZDoesNotHaltAProcessThatMustCleanUp() {
        const pid_t child = fork();
        if (child == 0) {
            setpgid(0, 0); // as a shell does for a job
            signal(SIGTSTP, SIG_DFL);
            const CleanupProcess cleanup([] {});
            raise(SIGTSTP);
            _exit(0);
        }
        int status = 0;
        QCOMPARE(waitpid(child, &status, WUNTRACED), child);
        if (WIFSTOPPED(status))
            kill(child, SIGKILL);
        QVERIFY(WIFEXITED(status));
    }

    void aBouncingContactIsOnePress() {
        Debouncer debouncer(10ms);
        std::string seen;
        for (Clock::time_point now; const char contact : std::string_view("..#...##.#..####..#.#......."))
            seen += debouncer.read(contact == '#', now += 2ms) ? '#' : '.';
        QCOMPARE(seen.c_str(), ".......##########...........");
    }
};

QTEST_GUILESS_MAIN(Hub75Test)
#include "hub75_test.moc"
