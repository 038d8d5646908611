#include "app/base/thread_time.h"
#include "app/storage/level_library.h"
#include "core/modes/configure.h"
#include "tests/bench/report.h"
#include "tests/support/bot_match.h"

#include <algorithm>
#include <numeric>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

namespace {

constexpr int kTicks = 300 * kTicksPerSecond;
constexpr int kGames = 20;

/// Five minutes of a bot among 200 monsters. A tick's time includes the bot's.
void measureTicks(Report& report, const std::string& name, Surface surface, bool hasDoors) {
    Level level = emptyLevel(surface, {{"monsters", 200}, {"lives", 99}}, "haunt");
    level.isDrawn = false;
    const double start = threadSeconds();
    completeLevel(level, 1);
    Report::note(name + ": generating", (threadSeconds() - start) * 1e3, "ms");
    if (!hasDoors)
        std::erase_if(level.things, [](const Thing& thing) { return thing.type == "door"; });

    Match match = startMatch(setupOf(level, 1, Control::Bot));
    const Bots bots(match, {"normal"});
    std::vector<double> times;
    while (!match.isOver() && std::ssize(times) < kTicks) {
        const double before = threadSeconds();
        match.step();
        times.push_back((threadSeconds() - before) * 1e6);
    }
    std::ranges::sort(times);
    report.atLeast(name + ": monsters", match.searcherCount(), 200, "");
    Report::note(name + ": mean tick", std::reduce(times.begin(), times.end()) / times.size(), "us");
    report.atMost(name + ": p99 tick", times[times.size() * 99 / 100], 1000, "us");
    Report::note(name + ": slowest tick", times.back(), "us");
}

void measureBot(const std::string& name) {
    int won = 0;
    for (int seed = 1; seed <= kGames; ++seed) {
        Match match = startMatch(setupOf(openLevel(name), 1, Control::Bot, seed));
        const Bots bots(match, {"normal"});
        while (!match.isOver() && match.scene().tick() < 2 * kTicks)
            match.step();
        won += match.world().outcome() == Outcome::Won;
    }
    Report::note(name + ": the bot's escapes in " + std::to_string(kGames) + " games", won, "");
}

} // namespace

int main() {
    Report report;
    measureTicks(report, "plane:256x256", Surface::plane(256, 256), true);
    measureTicks(report, "plane:256x256, doors open", Surface::plane(256, 256), false);
    measureTicks(report, "cube:105", Surface::cube(105), true);
    for (const std::string& name : builtInLevelNames("haunt"))
        measureBot(name);
    return report.exitStatus();
}
