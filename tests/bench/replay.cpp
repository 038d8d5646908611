#include "app/storage/recorder.h"
#include "app/storage/replay_file.h"
#include "core/frame/frame.h"
#include "core/replay/analysis/last_chance.h"
#include "core/replay/analysis/timeline.h"
#include "core/replay/playback.h"
#include "tests/bench/report.h"
#include "tests/support/recorded.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <algorithm>
#include <random>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

namespace {

double millisecondsFor(const auto& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double p99Of(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() * 99 / 100];
}

/// Made by another process, whose memory does not count.
class Recording {
public:
    explicit Recording(const QString& match) {
        QProcess sim;
        sim.start(COILCTL, QProcess::splitCommand("sim " + match) << "--record" << path());
        if (!sim.waitForFinished(-1) || sim.exitCode() != 0)
            qFatal("%s", sim.readAllStandardError().constData());
    }

    QString path() const { return m_folder.filePath("match.coilreplay"); }

    double kilobytesAMinute() const {
        return QFileInfo(path()).size() / 1000.0 * 60 * kTicksPerSecond / readSummary(path()).ticks();
    }

    /// Up to the first Frame.
    double openMilliseconds() const {
        return millisecondsFor([this] { Frame().update(Playback(openReplay(path())).scene()); });
    }

    /// To random ticks, each up to an indexed Scene.
    double p99SeekMilliseconds() const {
        Playback playback(openReplay(path()));
        std::minstd_rand dice;
        std::vector<double> times(1000);
        for (double& time : times) {
            time = millisecondsFor([&] { playback.seek(dice() % (playback.lastTick() + 1)); });
            playback.scene().markDrawn();
        }
        return p99Of(times);
    }

private:
    QTemporaryDir m_folder;
};

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1000;
}

void measureAnHour(Report& report) {
    const Recording hour("cube-64 --bots 8 --bot normal --seconds 3600");
    report.atMost("an hour of cube-64, 8 bots: opens in", hour.openMilliseconds(), 300, "ms");
    report.atMost("  p99 seek", hour.p99SeekMilliseconds(), 1, "ms");
    const Replay replay = openReplay(hour.path());
    report.atMost("  moments and statistics", millisecondsFor([&] { timelineOf(replay); }), 1000, "ms");
    report.atMost("  peak memory, without a window", peakMegabytes(), 150, "MB");
    report.atMost("  on disk", hour.kilobytesAMinute(), 55, "KB a minute");
    Report::note("  taking over at its end",
                 millisecondsFor([&] { rerun(replay, replay.summary().lastTick); }), "ms");
}

/// The slowest of the last few deaths, each of which needs the whole match to be run again.
double lastChanceMilliseconds() {
    constexpr int kDeaths = 5;
    const Recording match("cube-64 --bots 8 --bot normal --seconds 600");
    const Replay replay = openReplay(match.path());
    std::vector<ReplayMoment> deaths = timelineOf(replay).value_or(Timeline{}).moments;
    std::erase_if(deaths, [](const ReplayMoment& moment) { return !moment.death; });
    double slowest = deaths.empty() ? std::numeric_limits<double>::infinity() : 0;
    for (const ReplayMoment& death : std::span(deaths).last(std::min<std::size_t>(kDeaths, deaths.size())))
        slowest = std::max(slowest, millisecondsFor([&] { lastChanceOf(replay, death.seat, death.tick); }));
    return slowest;
}

double exportSeconds(const Recording& match, const QString& suffix) {
    int status = 0;
    const double milliseconds = millisecondsFor([&] {
        status = QProcess::execute(COILCTL, {"replay", "export", match.path(), match.path() + suffix});
    });
    return status == 0 ? milliseconds / 1000 : std::numeric_limits<double>::infinity();
}

/// What recording costs the thread that draws.
double p99RecordingMicroseconds() {
    const QTemporaryDir folder;
    Worker worker;
    Recorder recorder(worker, folder.filePath("match.coilreplay"), {});
    recorder.keep();
    std::vector<double> times;
    playBots(botSetup("cube-64"), 120 * kTicksPerSecond, [&](const Match& match) {
        times.push_back(1000 * millisecondsFor([&] { recorder.add(match); }));
    });
    return p99Of(times);
}

} // namespace

int main() {
    Report report;
    measureAnHour(report);
    report.atMost("the last chance of a death after ten minutes of cube-64", lastChanceMilliseconds(), 1000,
                  "ms");
    const Recording minute("cube-64 --bots 8 --bot normal --seconds 60");
    report.atMost("coilctl exports a minute of cube-64 as a GIF", exportSeconds(minute, ".gif"), 2, "s");
    report.atMost("  as an MP4", exportSeconds(minute, ".mp4"), 5, "s");
    Report::note("recording cube-64: p99 of the match's thread in a tick", p99RecordingMicroseconds(), "us");
    report.atMost("solo Classic on disk", Recording("classic --bots 1 --seconds 600").kilobytesAMinute(), 5,
                  "KB a minute");
    const Recording blaze("blaze --surface plane:160x100 --parade 10000 --set villagers=200 "
                          "--set villager-interval=0.1 --seconds 300");
    report.atMost("Blaze, 10,000 vertebrae and 200 villagers: p99 seek", blaze.p99SeekMilliseconds(), 5,
                  "ms");
    Report::note("  on disk", blaze.kilobytesAMinute(), "KB a minute");
    for (const QString level : {"rivals", "glide", "haunt", "blaze", "winterhold"}) {
        const Recording match(level + " --seconds 600");
        Report::note(level.toStdString() + ": p99 seek", match.p99SeekMilliseconds(), "ms");
        Report::note("  on disk", match.kilobytesAMinute(), "KB a minute");
    }
    return report.exitStatus();
}
