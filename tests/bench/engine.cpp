#include "app/storage/level_library.h"
#include "core/frame/frame.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/report.h"
#include "tests/support/drawn.h"

#include <algorithm>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

namespace {

constexpr int kTicksPerSlice = ticksIn(25);
constexpr int kTopSpeed = 320 * kMilli;
constexpr int kGlideSpeed = 12 * kMilli;

/// Eight bots on parade, followed by a Frame.
class Parade {
public:
    Parade(Level level, int length, int speed = kTopSpeed)
        : m_match(startMatch(paradeOf(std::move(level), length, speed))) {
        m_scene.apply(m_match.changes());
        microsecondsPerSlice();
    }

    /// Plays a minute in slices of 25 ms, and draws after each.
    double microsecondsPerSlice() {
        constexpr int kSlices = 60 * kTicksPerSecond / kTicksPerSlice;
        const double start = cpuSeconds();
        for (int slice = 0; slice < kSlices; ++slice) {
            for (int tick = 0; tick < kTicksPerSlice; ++tick) {
                m_match.step();
                m_scene.apply(m_match.changes());
            }
            m_frame.update(m_scene);
            m_scene.markDrawn();
        }
        return (cpuSeconds() - start) * 1e6 / kSlices;
    }

private:
    static Setup paradeOf(Level level, int length, int speed) {
        level.settings["speed"] = speed;
        Setup setup = setupOf(std::move(level), kMaxSeats, Control::Bot);
        setup.parade = length;
        return setup;
    }

    Match m_match;
    IndexedScene m_scene;
    Frame m_frame;
};

/// The median of several minutes for each parade. They take turns, so that noise falls on all alike.
template <class... Parades>
std::array<double, sizeof...(Parades)> medians(Parades&&... parades) {
    constexpr int kRounds = 15;
    std::array<std::array<double, kRounds>, sizeof...(Parades)> times{};
    for (int round = 0; round < kRounds; ++round) {
        int index = 0;
        ((times[index++][round] = parades.microsecondsPerSlice()), ...);
    }
    std::array<double, sizeof...(Parades)> result{};
    std::ranges::transform(times, result.begin(), [](auto& series) {
        std::ranges::sort(series);
        return series[kRounds / 2];
    });
    return result;
}

} // namespace

int main() {
    Report report;
    const Level cube = openLevel("cube-64");
    const auto [shortSnakes, longSnakes] = medians(Parade(cube, 10), Parade(cube, 2000));
    report.atMost("25 ms of cube-64, rules and Frame, 8 snakes of 10", shortSnakes, 20, "us");
    report.atMost("25 ms of cube-64, rules and Frame, 8 snakes of 2,000", longSnakes, 20, "us");
    report.atMost("length 2,000 against length 10", longSnakes / shortSnakes, 1.5, "times");

    Level feast = cube;
    feast.settings["foods"] = 10'000;
    const auto [fed, bigCube, bigPlane] = medians(
        Parade(feast, 10), Parade(emptyLevel(Surface::cube(kMaxCubeSide), cube.settings, "cube"), 2000),
        Parade(emptyLevel(Surface::plane(kMaxFlatSide, kMaxFlatSide), cube.settings, "cube"), 100'000));
    Report::note("the same with 10,000 foods", fed, "us");
    Report::note("the same on cube:256", bigCube, "us");
    Report::note("the same on plane:1024x1024, 8 snakes of 100,000", bigPlane, "us");

    const Level glide = emptyLevel(Surface::cube(kMaxCubeSide), {}, "glide");
    const auto [shortRibbons, longRibbons] =
        medians(Parade(glide, 50, kGlideSpeed), Parade(glide, 20'000, kGlideSpeed));
    Report::note("25 ms of Glide on cube:256, rules and Frame, 8 ribbons of 20,000", longRibbons, "us");
    report.atMost("20,000 blocks against 50", longRibbons / shortRibbons, 1.5, "times");
    return report.exitStatus();
}
