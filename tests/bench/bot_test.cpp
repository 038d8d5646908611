#include "app/storage/level_library.h"
#include "core/edit/bot_trial.h"
#include "tests/bench/report.h"

#include <QElapsedTimer>
#include <QThread>

using namespace coil;

/// The editor's bot test on the levels that are named, or else on all that are shipped. It stops by the
/// clock, so the number of its matches is a target too.
int main(int argc, char** argv) {
    bench::Report report;
    std::vector<std::string> names(argv + 1, argv + argc);
    if (names.empty())
        for (const auto& name : builtInLevelNames())
            names.emplace_back(name);
    for (const std::string& name : names) {
        const Level level = openLevel(name);
        QElapsedTimer timer;
        timer.start();
        const TrialResult result =
            tryWithBots(level, {.threads = QThread::idealThreadCount(), .patience = kTrialPatience});
        report.atMost(name + ": time", timer.elapsed() / 1000.0, 5, "s");
        report.atLeast(name + ": matches", std::ssize(result.matches), 20, "");
        if (result.seats() > 1)
            report.atMost(name + ": matches cut short", result.cutShort(), 0, "");
    }
    return report.exitStatus();
}
