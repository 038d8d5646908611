#include "core/bots/bots.h"
#include "tests/bench/cpu_time.h"
#include "tests/bench/report.h"
#include "tests/support/drawn.h"

#include <algorithm>

using namespace coil;
using namespace coil::bench;
using namespace coil::testing;

namespace {

/// The bot's weights were chosen on seeds below 10,000.
constexpr int kFirstSeed = 1'000'000;

/// A game by the rules of the published benchmarks, at one move a tick. There a turn back into the neck
/// kills, and here it is ignored, which changes nothing: the bot's routes never enter its body.
class Game {
public:
    Game(Surface surface, int seed)
        : m_match(startMatch(setupOf(
              emptyLevel(surface,
                         {{"start-length", 1}, {"solid-tail", 1}, {"speed", kTicksPerSecond * kMilli}}),
              1, Control::Bot, seed))),
          m_bot(makeBot(*findBotKind("perfect"), m_match.world(), 0)) {
        m_match.setPilot(0, m_bot.get());
    }

    Match& match() { return m_match; }
    std::int64_t moves() const { return m_match.world().seat(0).moves; }

    /// Going past the square of the number of cells loses.
    bool playToWin() {
        const std::int64_t cells = m_match.world().surface().cellCount();
        while (!m_match.isOver() && moves() < cells * cells)
            m_match.step();
        return m_match.world().outcome() == Outcome::Won;
    }

private:
    Match m_match;
    std::unique_ptr<Pilot> m_bot;
};

void measureGames(Report& report, int side, int games, int mostMoves) {
    int lost = 0;
    double moves = 0;
    double seconds = 0;
    double slowest = 0;
    for (int index = 0; index < games; ++index) {
        const double start = cpuSeconds();
        Game game(Surface::plane(side, side), kFirstSeed + index);
        lost += !game.playToWin();
        moves += static_cast<double>(game.moves());
        const double taken = cpuSeconds() - start;
        seconds += taken;
        slowest = std::max(slowest, taken);
    }
    const std::string name =
        std::to_string(games) + " games on " + std::to_string(side) + "x" + std::to_string(side);
    report.atMost(name + ": lost", lost, 0, "games");
    report.atMost(name + ": mean", moves / games, mostMoves, "moves");
    report.atMost(name + ": slowest", slowest * 1e3, 3000, "ms");
    Report::note(name + ": time a move, with the engine's", seconds * 1e6 / moves, "us");
}

/// The game is played twice and each slice counts at its quicker, so that an interruption counts for nothing.
void measureSlices(Report& report, const std::string& name, Surface surface, int meals) {
    const auto timeSlices = [&] {
        Game game(surface, kFirstSeed);
        std::vector<double> times;
        while (!game.match().isOver() && game.match().world().scoreOf(0) < meals) {
            const double start = cpuSeconds();
            if (game.match().prepare())
                game.match().step();
            times.push_back(cpuSeconds() - start);
        }
        return times;
    };
    const std::vector<double> first = timeSlices();
    const std::vector<double> second = timeSlices();
    double longest = 0;
    for (std::size_t slice = 0; slice < first.size(); ++slice)
        longest = std::max(longest, std::min(first[slice], second.at(slice)));
    report.atMost(name + ", " + std::to_string(meals) + " meals: longest slice", longest * 1e3, 1, "ms");
}

} // namespace

int main() {
    Report report;
    measureGames(report, 10, 2000, 967);
    measureGames(report, 30, 200, 41'000);
    measureSlices(report, "30x30", Surface::plane(30, 30), 899);
    measureSlices(report, "cube of 64", Surface::cube(64), 300);
    measureSlices(report, "1024x1024", Surface::plane(kMaxFlatSide, kMaxFlatSide), 20);
    return report.exitStatus();
}
