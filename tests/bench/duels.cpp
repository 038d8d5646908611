#include "app/storage/level_library.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/report.h"
#include "tests/support/bot_match.h"

#include <algorithm>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

namespace {

constexpr int kDuels = 200;
constexpr std::array<std::string_view, 4> kLadder{"drift", "easy", "normal", "hard"};

void climbLadder(Report& report, const std::string& arena, const Level& level) {
    int unfinished = 0;
    for (std::size_t rung = 1; rung < kLadder.size(); ++rung) {
        const DuelRecord record = playDuels(level, kLadder[rung], kLadder[rung - 1], kDuels);
        report.atLeast(arena + ": " + std::string(kLadder[rung]) + " beats " + std::string(kLadder[rung - 1]),
                       100.0 * record.won / kDuels, 75, "%");
        unfinished += record.unfinished;
    }
    report.atMost(arena + ": duels that do not end", unfinished, 0, "duels");
}

/// Calls `afterTick(match)` as bots of one kind play.
template <class AfterTick>
void play(const Level& level, std::string_view kind, int seats, int seconds, AfterTick afterTick) {
    Match match = startMatch(setupOf(level, seats, Control::Bot));
    const Bots bots(match, std::vector(seats, kind));
    afterTick(match);
    while (match.scene().tick() < seconds * kTicksPerSecond) {
        match.step();
        afterTick(match);
    }
}

/// Each tick counts with the faster of two identical runs, which leaves out most of the machine's noise.
double slowestTickMs(const Level& level, std::string_view kind, int seats, int seconds) {
    std::vector<double> ticks(seconds * kTicksPerSecond, std::numeric_limits<double>::max());
    for (int run = 0; run < 2; ++run) {
        play(level, kind, seats, seconds, [&ticks, last = 0.0](const Match& match) mutable {
            const double now = cpuSeconds();
            if (const Tick tick = match.scene().tick(); tick > 0)
                ticks[tick - 1] = std::min(ticks[tick - 1], now - last);
            last = now;
        });
    }
    return 1000 * std::ranges::max(ticks);
}

void measureCube(Report& report, std::string_view kind, int seconds, double tickTarget) {
    const Level level = openLevel("cube-64");
    const std::string name = "cube-64, 8 " + std::string(kind) + ": ";
    double moves = 0;
    double cells = 0;
    const double start = cpuSeconds();
    play(level, kind, kMaxSeats, seconds, [&](const Match& match) {
        const World& world = match.world();
        if (world.tick() % kTicksPerSecond != 0)
            return;
        moves = 0;
        for (int seat = 0; seat < kMaxSeats; ++seat) {
            moves += world.seat(seat).moves;
            cells += world.snakeOf(seat) ? world.lengthOf(*world.snakeOf(seat)) : 0;
        }
    });
    Report::note(name + "processor time for an hour", (cpuSeconds() - start) * 3600 / seconds, "s");
    Report::note(name + "mean speed", moves / kMaxSeats / seconds, "cells a second");
    Report::note(name + "mean length", cells / kMaxSeats / seconds, "cells");
    report.atMost(name + "slowest tick", slowestTickMs(level, kind, kMaxSeats, seconds / 4), tickTarget,
                  "ms");
}

} // namespace

int main() {
    Report report;
    measureCube(report, "normal", 3600, 1);
    measureCube(report, "hard", 240, 4);
    for (const std::string_view kind : {"normal", "hard"}) {
        for (const auto& [name, surface] :
             {std::pair{"plane:1024x1024", Surface::plane(kMaxFlatSide, kMaxFlatSide)},
              {"cube:256", Surface::cube(kMaxCubeSide)}})
            report.atMost(name + (", one apple, " + std::string(kind)) + ": slowest tick",
                          slowestTickMs(emptyLevel(surface), kind, 1, 3600), 1, "ms");
    }

    Level cluttered = emptyLevel(Surface::plane(kMaxFlatSide, kMaxFlatSide));
    Random random(1, "walls");
    std::ranges::generate(cluttered.tiles,
                          [&random] { return random.below(10) == 0 ? Tile::Wall : Tile::Floor; });
    Report::note("plane:1024x1024, a tenth walls, normal: slowest tick",
                 slowestTickMs(cluttered, "normal", 1, 3600), "ms");

    for (const std::string& name : builtInLevelNames("classic"))
        if (const Level level = openLevel(name); termsOf(level).goal == Goal::Mode)
            climbLadder(report, name, level);
    climbLadder(report, "plane:11x11", emptyLevel(Surface::plane(11, 11)));
    climbLadder(report, "torus:20x14", emptyLevel(Surface::torus(20, 14)));
    climbLadder(report, "cube:8", emptyLevel(Surface::cube(8)));
    return report.exitStatus();
}
