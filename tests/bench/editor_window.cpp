#include "tests/support/editor_window.h"

#include "app/desktop/forms/words.h"
#include "app/storage/write_file.h"
#include "core/edit/generators.h"
#include "core/modes/configure.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/report.h"
#include "tests/bench/terrain_load.h"

#include <QQmlExtensionPlugin>
#include <QTemporaryDir>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

namespace {

using namespace coil;
using bench::Report;
using testing::EditorWindow;

/// Milliseconds from the start of an action to the end of the frame that shows it.
double timeToFrame(EditorWindow& editing, const std::function<void()>& action) {
    QElapsedTimer timer;
    timer.start();
    action();
    editing.awaitFrame();
    return timer.nsecsElapsed() / 1e6;
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * (values.size() - 1))];
}

/// Whether what the canvas last drew has the level's walls. From afar it draws only a sketch of them.
bool showsLevel(EditorWindow& editing) {
    CanvasModel& canvas = *editing.editor.canvas();
    const std::vector<Tile>& tiles = editing.level().tiles;
    if (!canvas.isSketched())
        return std::ranges::equal(editing.scene().tiles(), tiles);
    const QByteArray sketch = canvas.walls()->textureData();
    return std::equal(tiles.begin(), tiles.end(), sketch.begin(),
                      [](Tile tile, char shade) { return isWalkable(tile) == (shade != '\xff'); });
}

/// The mouse moves once a frame along a spiral. With pauses, the checks have just begun at each move.
void reportStroke(Report& report, const std::string& name, EditorWindow& editing, bool pauses = false) {
    const QQuickItem& canvas = *editing.window->findChild<QQuickItem*>("canvas");
    const QPoint middle = canvas.mapToScene(canvas.boundingRect().center()).toPoint();
    const int moves = pauses ? 20 : 200;
    std::vector<double> frames;
    int late = 0;
    QTest::mousePress(editing.window, Qt::LeftButton, {}, middle);
    editing.awaitFrame();
    double cpu = 0;
    for (int move = 1; move <= moves; ++move) {
        const QPointF spiral = QPointF(std::cos(move * 0.12), std::sin(move * 0.12)) * (40 + 0.5 * move);
        if (pauses)
            QTest::qWait(122);
        cpu -= bench::cpuSeconds();
        frames.push_back(
            timeToFrame(editing, [&] { QTest::mouseMove(editing.window, middle + spiral.toPoint()); }));
        cpu += bench::cpuSeconds();
        late += !showsLevel(editing);
    }
    if (!pauses)
        Report::note(name + ": processor time a move, all threads", 1000 * cpu / moves, "ms");
    QTest::mouseRelease(editing.window, Qt::LeftButton, {}, middle);
    if (!editing.document.isModified())
        qFatal("The stroke painted nothing");
    editing.document.undo();
    editing.awaitFrame();
    report.atMost(name + ": moves shown late", late, 0, "");
    report.atMost(name + ": move to frame, median", quantile(frames, 0.5), 16.7, "ms");
    report.atMost(name + ": move to frame, p95", quantile(frames, 0.95), 16.7, "ms");
}

void reportFill(Report& report, const std::string& name, EditorWindow& editing) {
    std::vector<double> fills;
    std::vector<double> undos;
    double cpu = 0;
    editing.key(Qt::Key_F);
    for (int run = 0; run < 7; ++run) {
        QTest::qWait(300);
        const MapPoint point =
            editing.level().surface.mapPoint(editing.level().surface.faceWidth() * 20 + 20);
        cpu -= bench::cpuSeconds();
        fills.push_back(timeToFrame(editing, [&] { editing.click(point); }));
        cpu += bench::cpuSeconds();
        if (std::ranges::count(editing.level().tiles, Tile::Floor) > 0 || !showsLevel(editing))
            qFatal("The fill left floor");
        QTest::qWait(300);
        undos.push_back(timeToFrame(editing, [&] { editing.key(Qt::Key_Z, Qt::ControlModifier); }));
    }
    editing.key(Qt::Key_B);
    Report::note(name + ": processor time a fill, all threads", 1000 * cpu / std::ssize(fills), "ms");
    report.atMost(name + ": whole-map fill to frame, median", quantile(fills, 0.5), 50, "ms");
    report.atMost(name + ": its undo to frame, median", quantile(undos, 0.5), 50, "ms");
}

void reportFiles(Report& report, const std::string& name, EditorWindow& editing, const Level& level) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("level.coil");
    writeFile(path.toStdString(), writeLevel(level));
    report.atMost(name + ": open to frame", timeToFrame(editing, [&] { editing.open(path); }), 200, "ms");
    editing.document.edit("", [](Level& edited) { edited.tiles.back() = Tile::Desk; });
    editing.awaitFrame();
    const auto save = [&editing] {
        for (editing.files.save(); editing.files.isSaving();)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    report.atMost(name + ": save to frame", timeToFrame(editing, save), 200, "ms");
    if (editing.files.path() != path || editing.document.isModified())
        qFatal("The level was not saved");
    editing.files.begin(level);
}

void reportIdling(Report& report, const std::string& name) {
    constexpr int kSeconds = 3;
    const auto rest = [](int seconds) {
        QEventLoop loop;
        QTimer::singleShot(std::chrono::seconds(seconds), &loop, &QEventLoop::quit);
        loop.exec();
    };
    rest(1);
    const double before = bench::cpuSeconds();
    rest(kSeconds);
    report.atMost(name + ": idle", 100 * (bench::cpuSeconds() - before) / kSeconds, 1, "% of a core");
}

void reportStrokes(Report& report, const std::string& name, EditorWindow& editing) {
    const Surface surface = editing.level().surface;
    editing.awaitFrame();
    reportStroke(report, name + ", whole", editing);
    editing.editor.canvas()->setProperty("in3d", false);
    editing.editor.canvas()->reveal(
        surface.cellAt(FaceCell{0, surface.faceWidth() / 2, surface.faceHeight() / 2}));
    reportStroke(report, name + ", close", editing);
    reportStroke(report, name + ", during checks", editing, true);
    editing.editor.canvas()->setProperty("in3d", true);
}

void reportSurface(Report& report, const std::string& name, EditorWindow& editing, const Surface& surface) {
    editing.files.begin(generateLevel("blank", "classic", surface, 1));
    editing.awaitFrame();
    reportFill(report, name, editing);
    reportFiles(report, name, editing, generateLevel("rooms", "classic", surface, 1));
    reportStrokes(report, name, editing);
    editing.files.begin(bench::terrainLoad(surface, "classic"));
    editing.awaitFrame();
    reportFill(report, name + " with terrain", editing);
    reportStrokes(report, name + " with terrain", editing);
    reportIdling(report, name);
}

} // namespace

int main(int argc, char** argv) {
    configureGraphics(false);
    const QGuiApplication qt(argc, argv);
    Report report;
    EditorWindow editing;
    editing.app.services().clock.setPaced(false);
    reportSurface(report, "plane 1024", editing, Surface::plane(1024, 1024));
    reportSurface(report, "cube 256", editing, Surface::cube(256));
    return report.exitStatus();
}
