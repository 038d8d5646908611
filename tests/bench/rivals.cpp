#include "app/base/thread_time.h"
#include "app/storage/level_library.h"
#include "tests/bench/report.h"
#include "tests/support/drawn.h"

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

namespace {

constexpr int kTicks = 120 * kTicksPerSecond;
constexpr int kRounds = 3;

/// Two minutes with 30 rivals. Every round plays the same match, so a tick's least time is free of noise.
void measure(Report& report, const std::string& name, Level level) {
    level.settings.insert({{"rivals", 30}, {"rival-every", 0}});
    Setup setup = setupOf(std::move(level), 1, Control::Bot);
    setup.parade = 20;
    std::vector<double> times(kTicks, HUGE_VAL);
    for (int round = 0; round < kRounds; ++round) {
        Match match = startMatch(setup);
        for (double& least : times) {
            const double before = threadSeconds();
            match.step();
            least = std::min(least, (threadSeconds() - before) * 1e6);
        }
    }
    Report::note(name + ", 30 rivals: mean tick", std::reduce(times.begin(), times.end()) / kTicks, "us");
    report.atMost(name + ", 30 rivals: slowest tick", std::ranges::max(times), 1000, "us");
}

} // namespace

int main() {
    Report report;
    for (const std::string& name : builtInLevelNames("rivals"))
        if (const Level level = openLevel(name); termsOf(level).goal == Goal::Mode)
            measure(report, name, level);
    measure(report, "plane:128x72", emptyLevel(Surface::plane(128, 72), {}, "rivals"));
    measure(report, "cube:64", emptyLevel(Surface::cube(64), {}, "rivals"));
    return report.exitStatus();
}
