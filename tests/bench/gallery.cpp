#include "app/storage/level_library.h"
#include "app/storage/write_file.h"
#include "tests/bench/frames.h"
#include "tests/bench/report.h"

#include <QDir>
#include <QQmlExtensionPlugin>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

namespace {

using namespace coil;
using namespace coil::bench;

constexpr int kLevels = 1000;
constexpr double kPixelsPerFrame = 24; // a screenful in a third of a second

/// Copies of the built-in levels, in ten folders.
void writeLevels() {
    const std::vector<std::string> names = builtInLevelNames();
    for (int index = 0; index < kLevels; ++index) {
        const QString folder = folders::levels() + '/' + QString::number(index % 10);
        QDir().mkpath(folder);
        writeFile(QString("%1/%2.coil").arg(folder, QString::number(index)).toStdString(),
                  openLevelText(names[index % names.size()]));
    }
}

} // namespace

int main(int argc, char** argv) {
    configureGraphics(false);
    const QGuiApplication qt(argc, argv);
    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());
    writeLevels();

    Report report;
    testing::Desktop desktop;
    QTest::qWait(2000);
    Gallery& gallery = *desktop.app.gallery();
    QElapsedTimer timer;
    timer.start();
    Q_EMIT desktop.app.home()->galleryRequested();
    drawUntil(desktop, [&] { return gallery.cards()->rowCount() > kLevels; });
    report.atMost("gallery of 1,000: shown", millisecondsOf(timer), 300, "ms");
    drawUntil(desktop, [&] { return desktop.app.home()->catalog().isCurrent(); });
    report.atMost("gallery of 1,000: its folders listed afresh", millisecondsOf(timer), 300, "ms");

    QQuickItem& grid = *desktop.control("levels");
    const std::vector<double> frames = timeFrames(desktop, 5, [&grid] {
        const double end = grid.property("contentHeight").toDouble() - grid.height();
        grid.setProperty("contentY", std::fmod(grid.property("contentY").toDouble() + kPixelsPerFrame, end));
    });
    Report::note("gallery of 1,000: median frame while scrolling", frames[frames.size() / 2], "ms");
    report.atMost("gallery of 1,000: p99 frame while scrolling", p99(frames), kFrame, "ms");

    timer.start();
    gallery.setSearch("cube 7");
    drawUntil(desktop, [] { return true; });
    Report::note("gallery of 1,000: a search on screen", millisecondsOf(timer), "ms");
    return report.exitStatus();
}
