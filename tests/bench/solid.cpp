// The solid view in real play. Usage: bench_solid [PATTERN], which runs the parts whose names match.
// With COIL_RELEASED set to the `coil` of 0.2.0, it also compares the heaviest load with that.

#include "app/base/thread_time.h"
#include "app/desktop/graphics.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"
#include "core/modes/modes.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/report.h"
#include "tests/bench/timed_window.h"
#include "tests/support/desktop.h"
#include "tests/support/virtual_pad.h"

#include <QQmlExtensionPlugin>

#include <deque>
#include <numeric>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

namespace {

using namespace coil;
using namespace std::chrono_literals;
using bench::Report;

struct Frames {
    std::vector<double> milliseconds;  ///< Of each, from the shortest to the longest.
    double processorMilliseconds = 0;  ///< Of all threads, for each frame.
    double longestOwnMilliseconds = 0; ///< Of the thread that draws, which also compiles shaders.
    int triangles = 0;                 ///< The most that any frame had, in all its views.
    bool wasSolid = true;
};

class Runs {
public:
    explicit Runs(Report& report) : m_report(report) {
        m_desktop.app.services().clock.setPaced(false);
        m_desktop.app.preferences()->forceQuality(Preferences::Quality::Low);
    }

    /// A match is watched at four times its speed, so that much happens in it for the first time.
    void reportFirstSights(const std::string& name, const std::string& level,
                           std::vector<std::string> settings) {
        start({.level = openLevel(level),
               .options = {.seed = 1, .settings = std::move(settings)},
               .view = View::Solid},
              0s);
        m_report.atMost(name + ": most CPU in a frame", measure(4s, 4).longestOwnMilliseconds, 16.7, "ms");
    }

    void reportPlay(const std::string& name, const std::string& level, View view, int people) try {
        const std::deque<VirtualPad> pads(std::max(people - Seating::kKeySets, 0));
        m_desktop.app.services().pads.poll();
        start({.level = openLevel(level), .options = {.seed = 1}, .people = people, .view = view}, 8s);
        const Frames frames = measure(800ms, 1);
        const std::vector<double>& times = frames.milliseconds;
        const std::string what = QString("%1 (%2 triangles, %3 ms of CPU)")
                                     .arg(name.c_str())
                                     .arg(frames.triangles)
                                     .arg(frames.processorMilliseconds, 0, 'f', 1)
                                     .toStdString();
        m_report.atLeast(what, 1e3 * times.size() / std::accumulate(times.begin(), times.end(), 0.0), 60,
                         "fps");
        m_report.atMost(name + ": p99 frame", times[times.size() * 99 / 100], 16.7, "ms");
        if (!frames.wasSolid)
            m_report.atLeast(name + ": solid throughout", 0, 1, "");
    } catch (const Refusal& refusal) {
        Report::note(name + " is left out: " + refusal.what(), people, "people");
    }

private:
    /// Bots steer for the people.
    void start(MatchRequest request, std::chrono::seconds skipped) {
        PlayModel& play = m_desktop.play();
        request.keepsScores = false;
        request.recorded = MatchRequest::Recorded::Never;
        play.start(std::move(request));
        for (const int seat : play.match()->people())
            play.game().match()->input(seat).handOver();
        for (auto played = 0ms; played < skipped && play.phase() != PlayModel::Phase::Over; played += 100ms)
            play.game().advance(100ms);
    }

    /// `pace` is how many times as fast as usual the match runs.
    Frames measure(std::chrono::milliseconds span, int pace) {
        PlayModel& play = m_desktop.play();
        awaitOpening();
        const QList<SolidView*> views = viewsIn(m_desktop.window->contentItem());
        Frames frames;
        QElapsedTimer clock;
        double ownBefore = threadSeconds();
        QObject listener;
        QObject::connect(m_desktop.window, &QQuickWindow::frameSwapped, &listener, [&] {
            if (clock.isValid())
                frames.milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            clock.start();
            const double own = threadSeconds();
            frames.longestOwnMilliseconds =
                std::max(frames.longestOwnMilliseconds, 1e3 * (own - std::exchange(ownBefore, own)));
            m_desktop.app.services().clock.request(); // also once the match is over
        });
        for (SolidView* view : views)
            QObject::connect(view, &SolidView::changed, &listener, [&, view] {
                frames.triangles =
                    std::max(frames.triangles, static_cast<int>(views.size()) * view->triangleCount());
                frames.wasSolid &= view->rise() == 1;
            });
        QTimer hurry;
        hurry.callOnTimeout([&] { play.game().advance((pace - 1) * 10ms); });
        if (pace > 1)
            hurry.start(10ms);

        const double before = bench::cpuSeconds();
        m_desktop.app.services().clock.request();
        runFor(span);
        if (frames.milliseconds.empty())
            frames.milliseconds.push_back(static_cast<double>(span.count()));
        frames.processorMilliseconds = 1e3 * (bench::cpuSeconds() - before) / frames.milliseconds.size();
        std::ranges::sort(frames.milliseconds);
        return frames;
    }

    /// A match's first frames compile its shaders.
    void awaitOpening() {
        QEventLoop loop;
        QObject::connect(m_desktop.window, &QQuickWindow::frameSwapped, &loop, [&, left = 12]() mutable {
            m_desktop.app.services().clock.request();
            --left;
            if (left == 0)
                loop.quit();
        });
        m_desktop.app.services().clock.request();
        loop.exec();
    }

    static QList<SolidView*> viewsIn(const QQuickItem* item) {
        QList<SolidView*> views;
        if (auto* view = item->findChild<Viewpoint*>({}, Qt::FindDirectChildrenOnly);
            view && item->isVisible())
            views.append(view->solid());
        for (const QQuickItem* child : item->childItems())
            views += viewsIn(child);
        return views;
    }

    static void runFor(std::chrono::milliseconds span) {
        QEventLoop loop;
        QTimer::singleShot(span, &loop, &QEventLoop::quit);
        loop.exec();
    }

    Report& m_report;
    testing::Desktop m_desktop{{}, Application::Panel::Settings};
};

void reportStart(Report& report, const std::string& name, const std::string& level) {
    const QString arguments = QString("--play %1 --view cube --quality low").arg(level.c_str());
    bench::timeWindow(COIL, arguments, 0.1); // The driver keeps compiled shaders on disk.
    const QJsonObject figures = bench::timeWindow(COIL, arguments, 1);
    report.atMost(name + ": first frame", figures["first_frame_ms"].toDouble(), 350, "ms");
    report.atMost(name + ": peak resident", figures["peak_resident_mb"].toDouble(), 240, "MB");
}

void reportHeaviest(Report& report, const std::string& name) {
    const auto frameTimeOf = [](const QString& program) {
        const QString load = "--play blaze --seed 1 --set villagers=200 --set villager-interval=0.1 "
                             "--surface cube:64 --parade 10000";
        return 1e3 / bench::timeWindow(program, load, 5)["fps"].toDouble();
    };
    const double now = frameTimeOf(COIL);
    Report::note(name + ": frame", now, "ms");
    if (const QString released = qEnvironmentVariable("COIL_RELEASED"); !released.isEmpty())
        report.atMost(name + ": frame against 0.2.0", now / frameTimeOf(released), 2.0 / 3, "times");
}

} // namespace

int main(int argc, char** argv) try {
    configureGraphics(false);
    const QRegularExpression pattern(argc > 1 ? argv[1] : "");
    const auto ifNamed = [&pattern](const std::string& name, const auto& run) {
        if (QString::fromStdString(name).contains(pattern))
            run(name);
    };
    const QGuiApplication qt(argc, argv);
    Report report;
    constexpr auto kNoCache = "MESA_SHADER_CACHE_DISABLE";
    if (qEnvironmentVariableIsSet(kNoCache)) {
        Runs runs(report);
        ifNamed("cold shaders, blaze",
                [&](const auto& name) { runs.reportFirstSights(name, "millbrook", {"start-length=300"}); });
        for (const char* level : {"rivals", "cube", "glide", "haunt"})
            ifNamed(std::string("cold shaders, ") + level,
                    [&](const auto& name) { runs.reportFirstSights(name, level, {}); });
        return report.exitStatus();
    }
    for (const Mode& mode : modes())
        ifNamed("start of " + std::string(mode.name),
                [&](const auto& name) { reportStart(report, name, std::string(mode.name)); });
    ifNamed("10,000 vertebrae on the cube", [&](const auto& name) { reportHeaviest(report, name); });

    QProcess cold; // Mesa reads this setting only once.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(kNoCache, "true");
    cold.setProcessEnvironment(environment);
    cold.setProcessChannelMode(QProcess::ForwardedChannels);
    cold.start(QCoreApplication::applicationFilePath(), {pattern.pattern()});
    const bool isColdMet =
        cold.waitForFinished(-1) && cold.exitStatus() == QProcess::NormalExit && cold.exitCode() == 0;

    Runs runs(report);
    for (const std::string& level : builtInLevelNames()) {
        const Shape shape = openLevel(level).surface.shape();
        const auto play = [&](const char* camera, View view, int people) {
            ifNamed(level + ", " + camera,
                    [&](const auto& name) { runs.reportPlay(name, level, view, people); });
        };
        play("3D", View::Solid, 1);
        play("chase", View::Chase, 1);
        if (shape == Shape::Torus)
            play("doughnut", View::Doughnut, 1);
        // On a flat map, people may share one view unless each is chased.
        play("four views", shape == Shape::Cube ? View::Solid : View::Chase, 4);
    }
    return isColdMet ? report.exitStatus() : 1;
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
