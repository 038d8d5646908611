// Goes round every panel and mode in the real window, and watches the memory.

#include "app/desktop/editor/editor_model.h"
#include "app/desktop/graphics.h"
#include "app/storage/level_library.h"
#include "tests/bench/report.h"
#include "tests/support/desktop.h"

#include <QQmlExtensionPlugin>
#include <QSignalSpy>

#include <malloc.h>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using bench::Report;
using Panel = Application::Panel;

namespace {

/// What malloc() has handed out, which unlike the resident size does not depend on what it keeps in reserve.
double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

void awaitFrame(QQuickWindow& window) {
    QSignalSpy swapped(&window, &QQuickWindow::frameSwapped);
    window.update();
    if (!swapped.wait(10'000))
        qFatal("The window stopped drawing");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

using Steps = std::vector<std::pair<std::string, std::function<void()>>>;

void goRound(Report& report, QQuickWindow& window, const Steps& steps, int switches) {
    const int rounds = (switches + static_cast<int>(steps.size()) - 1) / static_cast<int>(steps.size());
    std::vector<std::vector<double>> times(steps.size());
    std::vector<double> used;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t step = 0; step < steps.size(); ++step) {
            QElapsedTimer clock;
            clock.start();
            steps[step].second();
            awaitFrame(window);
            times[step].push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        used.push_back(megabytesInUse());
    }

    for (std::size_t step = 0; step < steps.size(); ++step) {
        std::ranges::sort(times[step]);
        Report::note(steps[step].first + ", to its first frame: median", times[step][rounds / 2], "ms");
    }
    // The first quarter fills caches. The least of a quarter is what was left after collecting garbage.
    const auto leastIn = [&](int quarter) {
        return std::ranges::min(std::span(used).subspan(quarter * rounds / 4, std::max(rounds / 4, 1)));
    };
    Report::note("heap in the second quarter", leastIn(1), "MB");
    report.atMost("its growth by the last quarter", leastIn(3) - leastIn(1), 2, "MB");
}

Steps everyModeAndPanel(testing::Desktop& desktop) {
    Steps steps;
    for (const Mode& mode : modes()) {
        steps.emplace_back("start " + std::string(mode.name),
                           [&] { desktop.play().start({.level = openLevel(std::string(mode.name))}); });
        steps.emplace_back("leave " + std::string(mode.name), [&] { desktop.play().leave(); });
    }
    for (const Panel panel : {Panel::Editor, Panel::Replays, Panel::Led, Panel::Settings, Panel::Play})
        steps.emplace_back(std::string("open ") +
                               QMetaEnum::fromType<Panel>().valueToKey(static_cast<int>(panel)),
                           [&desktop, panel] { desktop.app.setPanel(panel); });
    return steps;
}

/// Here one view outlives the others.
Steps withinTheEditor(testing::Desktop& desktop) {
    const auto press = [&desktop](Qt::Key key) {
        return [&desktop, key] { QTest::keyClick(desktop.window, key); };
    };
    return {{"playtest", [&desktop] { desktop.app.editor()->play(false); }},
            {"return to the Editor", [&desktop] { desktop.play().leave(); }},
            {"test with bots", press(Qt::Key_F6)},
            {"choose what to paint", press(Qt::Key_1)}};
}

} // namespace

/// `bench_switching [SWITCHES]`
int main(int argc, char** argv) {
    const int switches = argc > 1 ? std::stoi(argv[1]) : 1000;
    configureGraphics(true);
    const QGuiApplication qt(argc, argv);
    testing::Desktop desktop;
    Report report;
    goRound(report, *desktop.window, everyModeAndPanel(desktop), switches);
    desktop.app.setPanel(Panel::Editor);
    awaitFrame(*desktop.window);
    goRound(report, *desktop.window, withinTheEditor(desktop), switches / 2);
    return report.exitStatus();
}
