// Inputs that are within every limit and yet costly, through coilctl and through the window. Each run is a
// process of its own, with user folders of its own.

#include "app/desktop/editor/editor_model.h"
#include "app/desktop/graphics.h"
#include "app/storage/folders.h"
#include "app/storage/level_library.h"
#include "app/storage/write_file.h"
#include "core/level/campaign.h"
#include "core/level/reach.h"
#include "core/modes/configure.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/report.h"
#include "tests/support/desktop.h"
#include "tests/support/drawn.h"

#include <QDir>
#include <QElapsedTimer>
#include <QQmlExtensionPlugin>
#include <QTemporaryDir>

#include <sys/resource.h>
#include <unistd.h>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using bench::Report;

namespace {

constexpr int kPlayedSeconds = 5;
constexpr int kLongestRun = 120'000; // ms

/// Its passages are one cell wide, and one way joins any two cells.
Level mazeFor(const std::string& mode, Random& random) {
    constexpr int kSide = 1023;
    Level level = testing::emptyLevel(Surface::plane(kSide, kSide), {}, mode);
    std::ranges::fill(level.tiles, Tile::Wall);
    std::fill_n(level.tiles.begin() + kSide + 1, 100, Tile::Floor); // a run for the player
    level.starts = {{kSide + 5, Heading::East}};
    for (std::vector<MapPoint> path{{1, 1}}; !path.empty();) {
        const MapPoint at = path.back();
        std::vector<MapPoint> fresh;
        for (const Heading way : kHeadings)
            if (const MapPoint next{at.x + 2 * stepX(way), at.y + 2 * stepY(way)};
                std::min(next.x, next.y) > 0 && std::max(next.x, next.y) < kSide &&
                level.tiles[level.surface.cellOnMap(next)] == Tile::Wall)
                fresh.push_back(next);
        if (fresh.empty()) {
            path.pop_back();
            continue;
        }
        const MapPoint next = path.emplace_back(random.pick(fresh));
        for (const MapPoint point : {next, MapPoint{(at.x + next.x) / 2, (at.y + next.y) / 2}})
            level.tiles[level.surface.cellOnMap(point)] = Tile::Floor;
    }
    return level;
}

void writeMaze(const std::string& file, const std::string& mode, int warps, int monsters) {
    Random random(1, "maze");
    Level level = mazeFor(mode, random);
    std::vector<Cell> floor = reachableFloor(Terrain(level.surface, level.tiles, {}), level.starts);
    std::erase_if(floor, [&level](Cell cell) { return level.surface.mapPoint(cell).y < 9; });
    const auto take = [&] {
        std::swap(random.pick(floor), floor.back());
        const Cell cell = floor.back();
        floor.pop_back();
        return cell;
    };
    while (std::ssize(level.warps) < warps)
        level.warps.push_back({take(), take()});
    while (std::ssize(level.things) < monsters)
        level.things.push_back(
            {.type = "monster", .name = "ghost", .cell = take(), .route = {take(), take()}});
    if (mode == "rivals")
        level.settings["rivals"] = 200;
    level.tiles.back() =
        Tile::Floor; // The warning of this sealed cell shows when the editor's checks are done.
    writeFile(file, writeLevel(level));
}

void useHome(const QString& name) {
    qputenv("XDG_DATA_HOME", QDir::current().filePath(name).toUtf8());
    qputenv("XDG_CONFIG_HOME", QDir::current().filePath(name).toUtf8());
    QDir().mkpath(folders::levels());
    QFileInfo(folders::settingsFile()).dir().mkpath(".");
}

void writeHomeRemembering(const QString& file, const QString& mode) {
    useHome(mode);
    QFile::copy(file, folders::levels() + '/' + file);
    writeFile(folders::settingsFile().toStdString(),
              QString("[General]\nmode=%1\n[mode-%1]\nlevel=%2\n").arg(mode, file).toStdString());
}

void writeInputs() {
    writeFile("bare.coil",
              "format = 1\nmode = 'blaze'\nsurface = 'plane:1024x1024'\n[rules]\nvertebra-density = 0");
    writeMaze("monsters.coil", "haunt", 0, 2000);
    writeMaze("warped-monsters.coil", "haunt", kMaxWarps, 2000);
    writeMaze("rivals.coil", "rivals", kMaxWarps, 0);
    Level open = testing::emptyLevel(Surface::plane(1024, 1024), {{"rivals", 200}}, "rivals");
    open.starts = {{5, Heading::East}};
    open.warps = {{50'050, 900'900}, {300'700, 700'300}};
    writeFile("open.coil", writeLevel(open));
    writeHomeRemembering("bare.coil", "blaze");
    writeHomeRemembering("rivals.coil", "rivals");
    writeHomeRemembering("monsters.coil", "haunt");

    useHome("many");
    Campaign campaign{"Tour", {}};
    for (int index = 0; index < 1000; ++index) {
        const std::string file = std::to_string(index) + ".coil";
        writeFile(folders::levels().toStdString() + '/' + file,
                  "format=1\nmode='classic'\nsurface='plane:1024x1024'\n");
        campaign.steps.push_back({file});
        if (std::ssize(campaign.steps) == kMaxCampaignLevels) {
            writeFile(folders::levels().toStdString() + '/' + file + "campaign", campaignText(campaign));
            campaign.steps.clear();
        }
    }
}

/// What Mesa's threads have used to fill pixels, which a graphics card would do.
double rasterSeconds() {
    constexpr int kUserTimeAfterName = 11; // proc(5)
    double ticks = 0;
    for (const QFileInfo& thread : QDir("/proc/self/task").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile file(thread.filePath() + "/stat");
        const QByteArray stat = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
        if (stat.contains("(llvmpipe"))
            ticks += fields[kUserTimeAfterName].toDouble() + fields[kUserTimeAfterName + 1].toDouble();
    }
    return ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
}

void printCosts(int who, double seconds, double firstFrame) {
    rusage usage{};
    getrusage(who, &usage);
    std::printf("%f %f %f", seconds, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6, firstFrame);
}

int runCoilctl(const QStringList& arguments) {
    QProcess coilctl;
    coilctl.start(COILCTL, arguments);
    if (!coilctl.waitForFinished(kLongestRun) || coilctl.exitStatus() != QProcess::NormalExit ||
        coilctl.exitCode() != 0)
        qFatal("%s", coilctl.readAllStandardError().constData());
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto secondsIn = [](timeval time) {
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    printCosts(RUSAGE_CHILDREN, secondsIn(usage.ru_utime) + secondsIn(usage.ru_stime), 0);
    return 0;
}

/// Until the home screen has its preview, the editor has checked the level, or the seconds have been played.
int runWindow(const QString& what, const QString& file) {
    QElapsedTimer clock;
    clock.start();
    std::optional<MatchRequest> request;
    if (what == "play")
        request = {.level = openLevel(file.toStdString()), .options = {.seed = kStandardSeed}, .people = 0};
    testing::Desktop desktop(request);
    const auto firstFrame = static_cast<double>(clock.elapsed());
    if (what == "edit")
        desktop.app.edit(file);
    const auto isDone = [&] {
        if (request)
            return desktop.world().tick() >= kPlayedSeconds * kTicksPerSecond;
        if (what == "edit")
            return desktop.app.editor()->checks()->findings()->rowCount() > 0;
        return desktop.app.home()->hasPicture();
    };
    if (!QTest::qWaitFor(isDone, kLongestRun))
        qFatal("%s %s did not finish", qPrintable(what), qPrintable(file));
    desktop.window->grabWindow();
    printCosts(RUSAGE_SELF, bench::cpuSeconds() - rasterSeconds(), firstFrame);
    return 0;
}

struct Costs {
    double seconds;
    double megabytes;
    double firstFrame; ///< In milliseconds.
};

Costs costsOf(const QString& command) {
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    child.start(QCoreApplication::applicationFilePath(), command.split(' '));
    child.waitForFinished(-1);
    const QByteArrayList figures = child.readAllStandardOutput().split(' ');
    if (figures.size() != 3)
        qFatal("%s failed", qPrintable(command));
    return {figures[0].toDouble(), figures[1].toDouble(), figures[2].toDouble()};
}

void reportCosts(Report& report, const std::string& what, const Costs& costs) {
    report.atMost(what + ": processor time", costs.seconds, 5, "s");
    report.atMost(what + ": peak resident", costs.megabytes, 600, "MB");
}

/// The run of three with the earliest first frame.
Costs costsAtHome(const QString& home) {
    useHome(home);
    return std::ranges::min({costsOf("home"), costsOf("home"), costsOf("home")}, {}, &Costs::firstFrame);
}

} // namespace

int main(int argc, char** argv) {
    configureGraphics(true);
    const QGuiApplication qt(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments().mid(1); !arguments.empty())
        return arguments[0] == "coilctl" ? runCoilctl(arguments.mid(1))
                                         : runWindow(arguments[0], arguments.value(1));

    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    writeInputs();
    Report report;
    const Costs empty = costsAtHome("empty");
    Report::note("home, empty: first frame", empty.firstFrame, "ms");
    for (const char* command :
         {"coilctl sim bare.coil --bots 8 --seconds 5", "coilctl sim rivals.coil --seconds 5",
          "coilctl sim open.coil --seconds 5", "coilctl level check rivals.coil",
          "coilctl level check monsters.coil", "coilctl level check warped-monsters.coil",
          "edit monsters.coil", "edit rivals.coil", "play bare.coil", "play rivals.coil"})
        reportCosts(report, command, costsOf(command));
    for (const auto& [home, what] : {std::pair{"blaze", "home, on bare.coil"},
                                     {"rivals", "home, on rivals.coil"},
                                     {"haunt", "home, on monsters.coil"},
                                     {"many", "home, 1,000 largest levels"}}) {
        const Costs costs = costsAtHome(home);
        reportCosts(report, what, costs);
        report.atMost(std::string(what) + ": first frame against empty", costs.firstFrame / empty.firstFrame,
                      1.25, "times");
    }
    return report.exitStatus();
}
