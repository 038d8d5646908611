#include "app/base/thread_time.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "tests/bench/report.h"
#include "tests/bench/terrain_load.h"
#include "tests/support/bot_match.h"

#include <numeric>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

namespace {

constexpr int kTicks = 60 * kTicksPerSecond;

/// A minute of bots, in as many matches as that takes. A tick's time includes theirs.
void measureTicks(Report& report, const std::string& mode, Surface surface, int seats) {
    const std::string name = mode + ", " + textOf(surface) + ", " + std::to_string(seats) + " bots";
    std::vector<double> times;
    for (std::uint64_t seed = 1; std::ssize(times) < kTicks; ++seed) {
        Level level = terrainLoad(surface, mode);
        completeLevel(level, seed);
        Match match = startMatch(setupOf(level, seats, Control::Bot, seed));
        const Bots bots(match, std::vector<std::string_view>(seats, "normal"));
        while (!match.isOver() && std::ssize(times) < kTicks) {
            const double before = threadSeconds();
            match.step();
            times.push_back((threadSeconds() - before) * 1e6);
        }
    }
    std::ranges::sort(times);
    Report::note(name + ": mean tick", std::reduce(times.begin(), times.end()) / kTicks, "us");
    report.atMost(name + ": p99 tick", times[times.size() * 99 / 100], 1000, "us");
    Report::note(name + ": slowest tick", times.back(), "us");
}

} // namespace

int main() {
    Report report;
    for (const Surface surface : {Surface::plane(kMaxFlatSide, kMaxFlatSide), Surface::cube(kMaxCubeSide)}) {
        for (const char* mode : {"classic", "cube"})
            measureTicks(report, mode, surface, kMaxSeats);
        for (const char* mode : {"rivals", "glide", "haunt", "blaze"})
            measureTicks(report, mode, surface, 1);
    }
    return report.exitStatus();
}
