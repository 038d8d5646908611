#include "app/desktop/graphics.h"
#include "app/storage/write_file.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "tests/bench/report.h"
#include "tests/bench/terrain_load.h"
#include "tests/bench/timed_window.h"
#include "tests/support/desktop.h"
#include "tests/support/drawn.h"

#include <QFile>
#include <QQmlExtensionPlugin>
#include <QTemporaryDir>

#include <ctime>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

namespace {

using namespace coil;
using bench::Report;
using testing::xdotool;

struct Load {
    const char* name;
    const char* arguments;
    int length; ///< That the snakes are held at, or 0 without snakes.
};

constexpr Load kLoads[]{
    {"cube-64, 8 x 2,000, cube", "--play cube-64 --bots 8 --parade 2000 --view cube", 2000},
    {"cube-64, 8 x 2,000, flat", "--play cube-64 --bots 8 --parade 2000 --view flat", 2000},
    {"classic", "--play classic --parade 100", 100},
    {"rivals, 30 rivals, flat", "--play rivals --surface plane:80x45 --set rivals=30 --parade 50", 50},
    {"rivals, 30 rivals, cube", "--play rivals --surface cube:32 --set rivals=30 --parade 50", 50},
    {"glide, 20,000 blocks, flat", "--play glide --surface plane:96x54 --parade 20000", 20'000},
    {"glide, 20,000 blocks, cube", "--play glide --surface cube:32 --parade 20000", 20'000},
    {"haunt, 200 monsters, flat",
     "--play haunt --surface plane:256x256 --set monsters=200 --set lives=99 --watch", 0},
    {"haunt, 200 monsters, cube", "--play haunt --surface cube:105 --set monsters=200 --set lives=99 --watch",
     0},
    {"blaze, a bot burns the largest town", "--play winterhold --watch --seed 1 --set start-length=1000", 0},
};

/// Returns the frames a second.
double reportFrames(Report& report, const Load& load) {
    const std::string name = load.name;
    // The driver keeps compiled shaders on disk, so the very first start is slower.
    const double cold = bench::timeWindow(COIL, load.arguments, 1)["first_frame_ms"].toDouble();
    const QJsonObject figures = bench::timeWindow(COIL, load.arguments, 8);
    if (load.length > 0)
        report.atLeast(name + ": length held", figures["mean_length"].toDouble(), load.length, "");
    report.atLeast(name + ": frame rate", figures["fps"].toDouble(), 60, "fps");
    report.atMost(name + ": p99 frame", figures["frame_ms_p99"].toDouble(), 16.7, "ms");
    report.atMost(name + ": first frame", figures["first_frame_ms"].toDouble(), 350, "ms");
    if (&load == kLoads)
        Report::note(name + ": first frame, first start ever", cold, "ms");
    report.atMost(name + ": peak resident", figures["peak_resident_mb"].toDouble(), 240, "MB");
    return figures["fps"].toDouble();
}

/// The larger surface has room for ten times the length.
void reportSerpent(Report& report, const std::string& view, const char* surface, const char* larger) {
    const QString parade =
        "--play blaze --seed 1 --set villagers=200 --set villager-interval=0.1 --surface %1 "
        "--parade %2";
    const std::string name = "blaze, 10,000 vertebrae, 200 villagers, " + view;
    const double fps =
        reportFrames(report, {name.c_str(), qPrintable(parade.arg(surface).arg(10'000)), 10'000});
    const QJsonObject tenfold = bench::timeWindow(COIL, parade.arg(larger).arg(100'000), 8);
    const std::string longer = "blaze, 100,000 vertebrae, " + view;
    report.atLeast(longer + ": length held", tenfold["mean_length"].toDouble(), 100'000, "");
    Report::note(longer + ": frame rate", tenfold["fps"].toDouble(), "fps");
    report.atMost(longer + ": frame time against 10,000", fps / tenfold["fps"].toDouble(), 10, "times");
}

void reportTerrain(Report& report, Surface surface, const char* view) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("terrain.coil");
    writeFile(path.toStdString(), writeLevel(bench::terrainLoad(surface, "cube")));
    const std::string name = "10,000 tiles, 256 gates, " + textOf(surface);
    reportFrames(report,
                 {name.c_str(), qPrintable(QString("--play %1 --watch --view %2").arg(path, view)), 0});
}

double percentOfACore(pid_t process) {
    constexpr int kSeconds = 5;
    clockid_t clock{};
    clock_getcpuclockid(process, &clock);
    const auto used = [clock] {
        timespec time{};
        clock_gettime(clock, &time);
        return time.tv_sec + time.tv_nsec / 1e9;
    };
    QTest::qWait(1000);
    const double before = used();
    QTest::qWait(kSeconds * 1000);
    return 100 * (used() - before) / kSeconds;
}

void launch(QProcess& coil, const QString& arguments, const QString& action) {
    coil.start(COIL, arguments.split(' ', Qt::SkipEmptyParts));
    QTest::qWait(2000); // xdotool's search fails on the short-lived windows of start-up
    if (!xdotool(QString("search --sync --onlyvisible --pid %1 --name Coil windowactivate --sync %2")
                     .arg(coil.processId())
                     .arg(action)))
        qFatal("xdotool could not reach the window");
}

void reportIdling(Report& report, const char* what, const QString& arguments, const QString& action) {
    QProcess coil;
    launch(coil, arguments, action);
    report.atMost(what, percentOfACore(static_cast<pid_t>(coil.processId())), 1, "% of a core");
    coil.terminate();
    coil.waitForFinished();
}

double peakMegabytesOf(pid_t process) {
    QFile file(QString("/proc/%1/status").arg(process));
    const QString status = file.open(QFile::ReadOnly) ? file.readAll() : "";
    return QRegularExpression(R"(VmHWM:\s*(\d+))").match(status).captured(1).toDouble() * 1024 / 1e6;
}

void reportHome(Report& report) {
    QProcess coil;
    launch(coil, "", "key Left");
    const auto process = static_cast<pid_t>(coil.processId());
    for (const Mode& mode : modes()) {
        report.atMost("home, showing " + std::string(mode.name), percentOfACore(process), 50, "% of a core");
        xdotool("key Right");
    }
    report.atMost("home, after all modes: peak resident", peakMegabytesOf(process), 220, "MB");
    QTest::qWait(29'000);
    report.atMost("home, left alone for 30 s", percentOfACore(process), 1, "% of a core");
    coil.terminate();
    coil.waitForFinished();
}

/// Notes the tick in which each key arrives, just after the window has dealt with it.
class KeyWatcher : public QObject {
public:
    explicit KeyWatcher(testing::Desktop& desktop) : m_desktop(desktop) {
        desktop.window->installEventFilter(this);
    }

    Tick arrival = 0;

private:
    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return false;
        window->event(event);
        arrival = m_desktop.world().tick();
        return true;
    }

    testing::Desktop& m_desktop;
};

/// A snake that moves once a tick shows in its trail at which tick it turned.
void reportKeyDelay(Report& report) {
    constexpr int kLength = 400;
    Level level =
        testing::emptyLevel(Surface::torus(500, 500),
                            {{"foods", 0}, {"speed", kTicksPerSecond * kMilli}, {"start-length", kLength}});
    level.starts = {{level.surface.cellAt(FaceCell{0, 450, 250}), Heading::East}};
    testing::Desktop desktop(MatchRequest{.level = level});
    KeyWatcher watcher(desktop);
    int worst = 0;
    for (int press = 0; press < 20; ++press) {
        const Heading wanted = press % 2 == 0 ? Heading::North : Heading::East;
        xdotool(wanted == Heading::North ? "key Up" : "key Right");
        QTest::qWait(100);
        const Trail& trail = desktop.world().trailOf(*desktop.world().snakeOf(0));
        int moves = 0;
        while (moves < kLength && trail.at(trail.headSerial() - moves).place.angle == angleOf(wanted))
            ++moves;
        worst = std::max(worst, std::abs(desktop.world().tick() - moves - watcher.arrival) + 1);
    }
    report.atMost("from a real key press to the turn, worst of 20", worst, 1, "ticks");
}

} // namespace

int main(int argc, char** argv) {
    configureGraphics(true);
    const QGuiApplication qt(argc, argv);
    Report report;
    for (const Load& load : kLoads)
        reportFrames(report, load);
    reportSerpent(report, "flat", "plane:160x100", "plane:400x250");
    reportSerpent(report, "cube", "cube:64", "cube:128");
    reportTerrain(report, Surface::plane(228, 132), "flat");
    reportTerrain(report, Surface::plane(kMaxFlatSide, kMaxFlatSide), "flat");
    reportTerrain(report, Surface::cube(kMaxCubeSide), "cube");
    reportIdling(report, "paused", "--play cube-64", "key Up key Escape");
    reportIdling(report, "minimised while bots play", "--play cube-64 --watch", "windowminimize");
    reportIdling(report, "minimised at home", "", "windowminimize");
    reportHome(report);
    reportKeyDelay(report);
    return report.exitStatus();
}
