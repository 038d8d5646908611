#include "app/storage/level_library.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/report.h"
#include "tests/support/bot_match.h"

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

/// The argument, if any, is the number of matches for each pair of grades on each level.
int main(int argc, char** argv) {
    const int duels = argc > 1 ? std::max(QByteArray(argv[1]).toInt(), 1) : 40;
    Report report;
    for (const std::string& name : builtInLevelNames("trails")) {
        for (const auto& [better, worse] : {std::pair{"normal", "easy"}, {"hard", "normal"}}) {
            const DuelRecord record = playDuels(openLevel(name), better, worse, duels);
            report.atLeast(name + ": " + better + " beats " + worse, 100.0 * record.won / duels, 75, "%");
            Report::note(name + ": such a match lasts", 1.0 * record.ticks / duels / kTicksPerSecond, "s");
        }
    }

    constexpr int kSeconds = 60;
    Match match = startMatch(setupOf(openLevel("satellite"), kMaxSeats, Control::Bot));
    const Bots bots(match, std::vector<std::string_view>(kMaxSeats, "hard"));
    const double start = cpuSeconds();
    while (match.scene().tick() < kSeconds * kTicksPerSecond)
        match.step();
    report.atMost("satellite: share of a core for 8 hard bots", 100 * (cpuSeconds() - start) / kSeconds, 10,
                  "%");
    return report.exitStatus();
}
