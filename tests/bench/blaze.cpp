#include "app/base/thread_time.h"
#include "core/modes/configure.h"
#include "core/rules/blaze/villager_list.h"
#include "core/scene/indexed_scene.h"
#include "tests/bench/report.h"
#include "tests/support/scripted_match.h"
#include "tests/support/turtle.h"

#include <malloc.h>

#include <cmath>
#include <numeric>
#include <stdexcept>
#include <tuple>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

namespace {

constexpr int kVillagers = 200;
constexpr int kRounds = 5;
constexpr Tick kWarmUp = 3 * kTicksPerSecond;
constexpr double kBudget = 2000; // us

void expect(bool isSo, const char* what) {
    if (!isSo)
        throw std::runtime_error(std::string("the benchmark expected ") + what);
}

Setup townOn(Surface surface) {
    Level level = emptyLevel(
        surface, {{"villagers", kVillagers}, {"villager-interval", 100}, {"summoning-time", 0}}, "blaze");
    level.isDrawn = false;
    completeLevel(level, 1);
    return setupOf(std::move(level), 1, Control::Bot);
}

/// A match, and the copy of its Scene that views keep.
class Timed {
public:
    explicit Timed(const Setup& setup) : m_game(setup) {
        m_view.apply(m_game.match().changes());
        for (Tick count = 0; count < kWarmUp; ++count)
            tick();
        expect(std::ssize(game().world().findPart<rules::VillagerList>()->villagers()) >= kVillagers - 5,
               "a full town");
    }

    const ScriptedMatch& game() const { return m_game; }

    /// In microseconds.
    double tick(const ScriptedMatch::Staging& staging = {}) {
        const double before = threadSeconds();
        m_game.stage(staging);
        m_view.apply(m_game.match().changes());
        m_view.markDrawn();
        return (threadSeconds() - before) * 1e6;
    }

    /// The time of the next tick that has a cue.
    double tickWith(Cue cue) {
        const std::size_t before = m_game.cues(cue).size();
        for (Tick count = 0; count < kTicksPerSecond; ++count)
            if (const double time = tick(); m_game.cues(cue).size() > before)
                return time;
        expect(false, "a cue");
        return 0;
    }

private:
    ScriptedMatch m_game;
    IndexedScene m_view;
};

struct Costs {
    double mean = 0;
    double slowest = 0;
    double closing = HUGE_VAL;
    double dropping = HUGE_VAL;
    double regaining = HUGE_VAL;
};

/// Every round plays the same match, so a tick's least time is free of noise.
void parade(Costs& costs, Setup setup, int length) {
    setup.parade = length;
    std::vector<double> times(30 * kTicksPerSecond, HUGE_VAL);
    for (int round = 0; round < kRounds; ++round) {
        Timed match(setup);
        for (double& least : times)
            least = std::min(least, match.tick());
    }
    costs.mean = std::reduce(times.begin(), times.end()) / times.size();
    costs.slowest = std::ranges::max(times);
}

/// A comb whose teeth are three cells wide. Its head is about to meet its tail, at the level's start.
std::vector<Place> combOn(const Level& level, int length, int height) {
    Turtle turtle(level.surface, level.surface.placeOf(level.starts.front()));
    const int teeth = length / kVertebraePerCell / (2 * height + 12);
    turtle.go(3);
    for (int tooth = 0; tooth < teeth; ++tooth)
        turtle.left(height).right(3).right(height).left(3);
    turtle.right(3).right(6 * teeth + 9).right(3).right(3);
    return turtle.line();
}

/// Closes a loop of the whole body, breaks nine tenths of it off, and takes that back.
void feats(Costs& costs, Setup setup, const std::vector<Place>& line) {
    setup.level.settings["throw-range"] = 0;
    for (int round = 0; round < kRounds; ++round) {
        Timed match(setup);
        match.tick([&line](World& world) {
            Snake& serpent = *world.snakeOf(0);
            for (const Place place : line)
                world.extend(serpent, world.surface().poseAt(place), {place});
            world.apply(change::Trim{serpent.body, world.lengthOf(serpent) - static_cast<int>(line.size())});
            serpent.growth = 100;
        });
        costs.closing = std::min(costs.closing, match.tickWith(Cue::LoopClosed));
        expect(match.game().scene().stage()[Field::Progress] > 10, "the loop to burn a town");
        costs.dropping = std::min(costs.dropping, match.tick([&line](World& world) {
            Snake& serpent = *world.snakeOf(0);
            world.notifyRules(&Rule::onStruck, serpent,
                              world.trailOf(serpent).tailSerial() + std::ssize(line) * 9 / 10);
        }));
        // The vertebrae are entered in the World's index in the same tick, by the search for a loop.
        costs.regaining = std::min(costs.regaining, match.tickWith(Cue::TailRegained));
    }
}

/// The level starts on a clear patch, from which a line can be drawn northwards and eastwards.
Setup startingAt(Setup setup, MapPoint start) {
    Level& level = setup.level;
    level.starts = {{level.surface.cellOnMap(start), Heading::East}};
    const auto isNear = [&level](Cell cell) {
        return areWithin(level.surface, level.surface.placeOf(level.starts.front()),
                         level.surface.placeOf({cell}), 12 * kUnitsPerCell);
    };
    std::erase_if(level.things, [&](const Thing& thing) { return isNear(thing.cell); });
    for (Cell cell = 0; cell < level.surface.cellCount(); ++cell)
        if (isNear(cell))
            level.tiles[cell] = Tile::Floor;
    return setup;
}

Costs measure(Surface surface, int length, MapPoint start, int height) {
    Costs costs;
    const Setup setup = startingAt(townOn(surface), start);
    parade(costs, setup, length);
    const std::vector<Place> comb = combOn(setup.level, length, height);
    expect(std::abs(std::ssize(comb) - length) < length / 50, "a comb of the full length");
    feats(costs, setup, comb);
    return costs;
}

void compare(Report& report, const std::string& name, const Costs& small, const Costs& large) {
    // The last three visit every vertebra, and the longer body does not fit the processor's cache.
    const std::tuple<const char*, double Costs::*, int> figures[]{
        {"mean tick on parade", &Costs::mean, 10},
        {"slowest tick on parade", &Costs::slowest, 10},
        {"closing a loop of full length", &Costs::closing, 20},
        {"dropping nine tenths", &Costs::dropping, 20},
        {"taking them back", &Costs::regaining, 20}};
    for (const auto& [what, cost, mostTimes] : figures) {
        report.atMost(name + ", 10,000 vertebrae: " + what, small.*cost, kBudget, "us");
        report.atMost("    100,000 against 10,000", large.*cost / small.*cost, mostTimes, "times");
    }
}

} // namespace

int main() try {
    // Freed memory stays with the program, or only the larger bodies would pay for fresh pages in each round.
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);

    Report report;
    compare(report, "plane", measure(Surface::plane(176, 116), 10'000, {10, 100}, 90),
            measure(Surface::plane(550, 370), 100'000, {10, 330}, 306));
    compare(report, "cube", measure(Surface::cube(64), 10'000, {10, 64 + 60}, 58),
            measure(Surface::cube(202), 100'000, {10, 202 + 196}, 192));

    Costs widest;
    const Setup vast = startingAt(townOn(Surface::plane(kMaxFlatSide, kMaxFlatSide)), {10, 1010});
    feats(widest, vast,
          Turtle(vast.level.surface, FaceCell{0, 10, 1010})
              .go(900)
              .left(900)
              .left(906)
              .left(900)
              .left(3)
              .line());
    Report::note("plane:1024x1024: closing a loop round 800,000 cells", widest.closing, "us");
    return report.exitStatus();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
