// LED output through coilctl, to receivers on loopback. `./dev bench led [SECONDS]` streams that long over
// each protocol, and `./dev bench led cost` measures only the processor's time and the rate to a slow server.

#include "app/game/match_options.h"
#include "app/led/fitting.h"
#include "app/led/playlist.h"
#include "app/storage/level_library.h"
#include "hardware/output/encoder.h"
#include "hardware/output/plugins.h"
#include "tests/bench/report.h"
#include "tests/hardware/pictures.h"
#include "tests/hardware/receivers/matrix_server.h"
#include "tests/hardware/simulated_port.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

#include <thread>

using namespace coil;
using namespace coil::led;
using namespace std::chrono_literals;
using bench::Report;

namespace {

double microsecondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return 1e6 * time.tv_sec + time.tv_nsec / 1e3;
}

/// `coilctl led play cube-64` and its receiver.
class Stream {
public:
    Stream(const char* scheme, const QString& options) : Stream(receivers::makeReceiver(scheme), options) {}
    Stream(std::unique_ptr<receivers::Receiver> receiver, const QString& options)
        : m_receiver(std::move(receiver)) {
        m_process.start(COILCTL, QProcess::splitCommand("led play cube-64 --seed 1 " + options + " --to " +
                                                        m_receiver->url().c_str()));
        m_process.waitForStarted();
    }
    ~Stream() {
        m_process.terminate();
        m_process.waitForFinished();
    }

    std::vector<receivers::Time> frameTimes() const { return m_receiver->log().frameTimes; }

    /// Of all its threads, in the kernel too.
    double cpuMicroseconds() const {
        clockid_t clock{};
        clock_getcpuclockid(static_cast<pid_t>(m_process.processId()), &clock);
        return microsecondsOn(clock);
    }

    double peakMegabytes() const {
        QFile status(QString("/proc/%1/status").arg(m_process.processId()));
        const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : "";
        return QRegularExpression(R"(VmHWM:\s*(\d+))").match(text).captured(1).toDouble() / 1024;
    }

    /// Waits for its end.
    double framesSent() {
        m_process.waitForFinished();
        return QRegularExpression(R"((\d+) frames sent)").match(m_process.readAll()).captured(1).toDouble();
    }

private:
    std::unique_ptr<receivers::Receiver> m_receiver;
    QProcess m_process;
};

/// Does a link's work on the caller's thread.
class PlainHost final : public Host {
    bool isStopping() const override { return false; }
    void setNote(const std::string& /*note*/) override {}
    void setTrouble(const std::string& /*trouble*/) override {}
    void announce(std::vector<Screen> /*screens*/) override {}
    void movePad(const PadState& /*pad*/) override {}
};

/// The median of 200 frames at 60 a second, by the thread's clock, from the rules until the kernel has the
/// frame.
double workOfFrame(int length) {
    constexpr auto kPeriod = 1'000'000us / 60;
    const auto receiver = receivers::makeReceiver("matrixserver");
    const Address address = parseAddress(receiver->url());
    const Plugins plugins({COIL_PLUGINS});
    const Plugins::Entry& entry = plugins.entryFor(address);
    Encoder encoder(presets().front().rig, {&entry.traits, 1});
    PlainHost host;
    const auto link = entry.plugin->makeLink(address, encoder.payload(0).areas);
    link->open(host);
    LiveMatch match(makeSetup(openLevel("cube-64"), {.parade = length}, 0));
    Frame frame;
    std::vector<double> costs(200);
    for (double& cost : costs) {
        const double start = microsecondsOn(CLOCK_THREAD_CPUTIME_ID);
        match.advance(kPeriod);
        frame.update(match.indexedScene());
        match.markShown();
        encoder.encode(frame.pixels());
        link->awaitReady();
        link->send(encoder.payload(0));
        cost = microsecondsOn(CLOCK_THREAD_CPUTIME_ID) - start;
        std::this_thread::sleep_for(kPeriod);
    }
    std::ranges::sort(costs);
    return costs[costs.size() / 2];
}

/// What a stream does in some seconds, once it has settled.
struct Sample {
    Sample(const Stream& stream, std::chrono::seconds time) {
        std::this_thread::sleep_for(1500ms);
        cpuMicroseconds = -stream.cpuMicroseconds();
        frames = -static_cast<double>(stream.frameTimes().size());
        std::this_thread::sleep_for(time);
        cpuMicroseconds += stream.cpuMicroseconds();
        frames += static_cast<double>(stream.frameTimes().size());
    }

    double cpuMicroseconds;
    double frames;
};

void measureRealUse(Report& report) {
    using receivers::MatrixServer;
    const Sample play(Stream("matrixserver", {}), 8s);
    report.atMost("all of coilctl for a frame of cube-64 in real play", play.cpuMicroseconds / play.frames,
                  120, "µs");
    const MatrixServer::Manner slow{.acknowledgements = 2, .usesNagle = true, .renderTime = 25ms};
    report.atLeast("to a server with two acknowledgements, Nagle and 25 ms renders",
                   Sample(Stream(std::make_unique<MatrixServer>(slow), {}), 4s).frames / 4, 36, "fps");
    for (const std::string scheme : {"matrixserver", "ddp"}) {
        const Sample idle(Stream(scheme.c_str(), "--idle 0.5"), 4s);
        report.atMost(scheme + ": idle and blank", idle.cpuMicroseconds / 4e6 * 100, 0.2, "% of a core");
        report.atMost(scheme + ": frames sent meanwhile", idle.frames, 0, "frames");
    }
}

void measureCost(Report& report) {
    for (const int length : {10, 500, 2000}) {
        report.atMost("a frame to matrixserver, 8 snakes of " + std::to_string(length), workOfFrame(length),
                      150, "µs");
        const Sample parade(Stream("matrixserver", "--parade " + QString::number(length)), 3s);
        Report::note("  all of coilctl, with waking its two threads", parade.cpuMicroseconds / parade.frames,
                     "µs");
    }
}

/// Sleeps from beat to beat, and counts the beats that it slept through. No sender can do better.
int beatsMissedIn(Clock::duration time, Clock::duration period) {
    int missed = 0;
    for (auto beat = Clock::now(), end = beat + time; beat < end; beat += period) {
        std::this_thread::sleep_until(beat);
        missed += Clock::now() > beat + period;
    }
    return missed;
}

void measureStream(Report& report, const std::string& scheme, int seconds) {
    constexpr int kFps = 120;
    Stream stream(scheme.c_str(), QString("--fps %1 --seconds %2").arg(kFps).arg(seconds));
    const int missed = beatsMissedIn(seconds * 1s - 200ms, Clock::duration(1s) / kFps);
    const double megabytes = stream.peakMegabytes();
    const double sent = stream.framesSent();
    std::vector<receivers::Time> times = stream.frameTimes();
    times.resize(std::max<std::size_t>(times.size(), 3) - 1); // the last is the black one
    std::vector<double> jitters;
    for (std::size_t frame = 1; frame < times.size(); ++frame)
        jitters.push_back(std::abs((times[frame] - times[frame - 1]) / 1.0ms - 1000.0 / kFps));
    std::ranges::sort(jitters);
    report.atMost(scheme + ": frames lost of " + std::to_string(kFps * seconds),
                  kFps * seconds - std::min(static_cast<double>(times.size()), sent), 0, "frames");
    Report::note("  beats that a thread which only sleeps missed meanwhile", missed, "");
    report.atMost(scheme + ": p99 jitter", jitters[jitters.size() * 99 / 100], 2, "ms");
    report.atMost(scheme + ": peak memory", megabytes, 40, "MB");
}

/// Line writes as a share of a plain driver's, over a minute of a bot match.
void measureHub75(Report& report, const std::string& level, const char* preset) {
    using namespace hub75;
    const Rig& rig = presetNamed(preset).rig;
    const Traits traits{.dimsItself = true};
    Encoder encoder(rig, {&traits, 1});
    const Wiring wiring("regular", encoder.payload(0).areas);
    SimulatedPort port;
    Scanner scanner(port, wiring, DriverChip::Plain);
    const auto share = [&](std::span<const Rgb> picture, bool saturated) {
        BitPlanes planes(wiring, {3, saturated});
        encoder.encode(picture);
        planes.draw(encoder.payload(0));
        port.writes = 0;
        scanner.refresh(planes, 0.5);
        return 100.0 * static_cast<double>(port.writes) / wiring.plainWrites(3);
    };

    Playlist match(rig, {level}, 1);
    Fitting fitting;
    std::array<double, 2> worst{};
    for (int frame = 1; frame <= 600; ++frame) {
        match.advance(100ms);
        for (int saturated = 0; saturated < 2 && frame % 5 == 0; ++saturated)
            worst[saturated] =
                std::max(worst[saturated],
                         share(fitting.fit(rig.surface(), match.scene(), match.frame().pixels()), saturated));
    }
    const std::string name = "HUB75 writes, worst of " + level + " on " + preset;
    report.atMost(name + ", saturated", worst[1], 50, "%");
    report.atMost(name, worst[0], 100, "%");
    report.atMost(std::string("HUB75 writes, noise on ") + preset,
                  share(distinctPixels(rig.surface()), false), 100, "%");
}

} // namespace

int main(int argc, char** argv) {
    Report report;
    measureRealUse(report);
    if (argc > 1 && std::string_view(argv[1]) == "cost")
        return report.exitStatus();
    measureHub75(report, "cube-64", "cube-64-three-chains");
    measureHub75(report, "rivals", "matrix-64x64");
    measureCost(report);
    for (const char* scheme : receivers::kSchemes)
        measureStream(report, scheme, argc > 1 ? std::max(QByteArray(argv[1]).toInt(), 1) : 60);
    return report.exitStatus();
}
