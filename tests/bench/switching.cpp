// Goes round every panel and mode in the real window, and watches the memory.

#include "app/common/level_library.h"
#include "app/desktop/graphics.h"
#include "tests/bench/report.h"
#include "tests/support/desktop.h"

#include <QQmlExtensionPlugin>
#include <QSignalSpy>

#include <malloc.h>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

using namespace coil;
using bench::Report;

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

} // namespace

/// `bench_switching [SWITCHES]`
int main(int argc, char** argv) {
    const int wanted = argc > 1 ? std::stoi(argv[1]) : 1000;
    configureGraphics(true);
    const QGuiApplication qt(argc, argv);
    testing::Desktop desktop;

    std::vector<std::pair<std::string, std::function<void()>>> steps;
    for (const ModeGuide& guide : modeGuides()) {
        steps.emplace_back("start " + guide.mode,
                           [&] { desktop.play().start({.level = openLevel(guide.mode)}); });
        steps.emplace_back("leave " + guide.mode, [&] { desktop.play().leave(); });
    }
    using Panel = Application::Panel;
    for (const Panel panel : {Panel::Editor, Panel::Replays, Panel::Led, Panel::Settings, Panel::Play})
        steps.emplace_back(std::string("open ") +
                               QMetaEnum::fromType<Panel>().valueToKey(static_cast<int>(panel)),
                           [&desktop, panel] { desktop.app.setPanel(panel); });

    const int rounds = (wanted + static_cast<int>(steps.size()) - 1) / static_cast<int>(steps.size());
    std::vector<std::vector<double>> times(steps.size());
    std::vector<double> used;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t step = 0; step < steps.size(); ++step) {
            QElapsedTimer clock;
            clock.start();
            steps[step].second();
            awaitFrame(*desktop.window);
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
    Report report;
    Report::note("heap in the second quarter", leastIn(1), "MB");
    report.atMost("its growth by the last quarter", leastIn(3) - leastIn(1), 2, "MB");
    return report.exitStatus();
}
