// Every coilctl command that ends by itself, from its start to its exit, on a small and a large input.

#include "app/formats/formats.h"
#include "app/storage/write_file.h"
#include "core/edit/generators.h"
#include "tests/bench/report.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/resource.h>

using namespace coil;
using bench::Report;

namespace {

/// In order, since later ones read what earlier ones wrote.
constexpr std::array kCommands{
    "level list",
    "rules",
    "led list",
    "level check classic",
    "level check large.coil",
    "level convert classic small.tmx",
    "level convert large.coil large.tmx",
    "level convert small.tmx small.coil",
    "level convert large.tmx again.coil",
    "level render classic small.png",
    "level render large.coil large.png",
    "level path classic --queries small.txt",
    "level path large.coil --queries large.txt",
    "sim classic --seconds 10 --record small.coilreplay",
    "sim cube-64 --seconds 600 --record large.coilreplay",
    "replay info small.coilreplay",
    "replay info large.coilreplay",
    "replay verify small.coilreplay",
    "replay verify large.coilreplay",
    "replay export small.coilreplay out.png",
    "replay export large.coilreplay out.png",
    "replay export small.coilreplay out.coilreplay --from 1",
    "replay export large.coilreplay out.coilreplay --from 1",
    "replay export small.coilreplay out.gif",
    "replay export large.coilreplay out.gif --to 60",
    "replay export small.coilreplay out.mp4",
    "replay export large.coilreplay out.mp4 --to 60",
};

double millisecondsOf(const QString& command) {
    QProcess coilctl;
    coilctl.setStandardOutputFile(QProcess::nullDevice());
    QElapsedTimer clock;
    clock.start();
    coilctl.start(COILCTL, command.split(' '));
    if (!coilctl.waitForFinished(-1) || coilctl.exitCode() != 0)
        qFatal("%s: %s", qPrintable(command), coilctl.readAllStandardError().constData());
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Comes before any other command, since the system adds up the costs of all that have ended.
void convertPaddedLevels(Report& report) {
    double before = 0;
    for (const auto& [padding, line] : {std::pair{"blank lines", "\n"}, {"comments", "#\n"}}) {
        const QByteArray level = "format = 1\nmode = 'classic'\nsurface = 'plane:30x20'\n";
        const auto lines = static_cast<qsizetype>(((16 << 20) - 100) / std::strlen(line));
        writeFile("padded.coil", (level + QByteArray(line).repeated(lines)).toStdString());
        millisecondsOf("level convert padded.coil rivals.coil --mode rivals");
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        const double seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec +
                               (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
        const std::string what = std::string("level convert --mode rivals, with 16 MB of ") + padding;
        report.atMost(what, seconds - std::exchange(before, seconds), 5, "s of CPU");
        report.atMost(what, usage.ru_maxrss / 1024.0, 600, "MB");
    }
}

} // namespace

int main() {
    const QTemporaryDir folder;
    QDir::setCurrent(folder.path());
    Report report;
    convertPaddedLevels(report);
    exportLevel(generateLevel("maze", "classic", Surface::plane(1024, 1024), 1), "large.coil");
    writeFile("small.txt", "1 1 5 5");
    writeFile("large.txt", "1 1 1021 1021");
    for (const char* command : kCommands) {
        std::array times{millisecondsOf(command), millisecondsOf(command), millisecondsOf(command)};
        std::ranges::sort(times);
        Report::note(command, times[1], "ms");
    }
    return report.exitStatus();
}
