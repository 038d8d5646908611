// A day of game time in every mode, with bots, random Inputs, teams, twists and rules from other modes. Half
// of it is on generated maps of every surface, strewn with terrain. The rest is on built-in levels, from a
// pack.

#include "app/game/match_options.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack.h"
#include "app/storage/write_file.h"
#include "core/edit/paint.h"
#include "core/frame/frame.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"
#include "core/modes/twists.h"
#include "core/replay/file/writer.h"
#include "core/replay/playback.h"
#include "core/replay/rerun.h"
#include "tests/bench/report.h"

#include <QTemporaryDir>

#include <iostream>
#include <numeric>

using namespace coil;
using bench::Report;

namespace {

constexpr Tick kLongestMatch = 180 * kTicksPerSecond;
constexpr double kTicksPerHour = 3600.0 * kTicksPerSecond;

void require(bool holds, const char* invariant) {
    if (!holds)
        throw std::logic_error(invariant);
}

class Monkey : public Pilot {
public:
    explicit Monkey(Random& random) : m_random(random) {}

    bool thinksInCells() const override { return false; }
    Input steer(const World& /*world*/, const Snake& /*snake*/) override {
        if (m_random.below(6) != 0)
            return {};
        return {static_cast<Input::Action>(m_random.below(static_cast<int>(Input::Action::Pulse))),
                static_cast<Angle>(m_random.below(1 << 16)), static_cast<std::uint8_t>(m_random.below(4))};
    }

private:
    Random& m_random;
};

void checkBoard(const World& world, bool sharesCells) {
    const Surface& surface = world.surface();
    for (const Snake& snake : world.snakes()) {
        if (!snake.alive)
            continue;
        const Trail& trail = world.trailOf(snake);
        require(!trail.empty(), "a living snake has a body");
        require(world.board().terrain().isFloor(surface.cellAt(trail.head().place)),
                "a head is on the floor");
        if (world.body().occupancy == Occupancy::Cells && !sharesCells && !world.allowsSelfCrossing() &&
            world.body().steering == Steering::Turns)
            for (Trail::Serial serial = trail.tailSerial(); serial <= trail.headSerial(); ++serial)
                require(world.board().snakeAt(surface.cellAt(trail.at(serial).place)) == snake.index,
                        "the board holds each body, and no two overlap");
    }
    for (Cell cell = 0; cell < surface.cellCount(); ++cell) {
        if (const SnakeIndex snake = world.board().snakeAt(cell); snake != kNoSnake)
            require(world.snakes()[snake].alive, "the dead leave the board");
        if (const EntityId item = world.board().itemAt(cell); item != kNoEntity)
            require(surface.cellAt(world.scene()[item].place) == cell &&
                        world.board().terrain().isFloor(cell),
                    "an item lies where the board has it, on the floor");
    }
}

void checkFrame(const IndexedScene& view, const Frame& frame) {
    IndexedScene fresh;
    fresh.jumpTo(view.scene());
    Frame whole;
    whole.setLightsOn(true);
    whole.update(fresh);
    require(std::ranges::equal(frame.pixels(), whole.pixels()),
            "a Frame that was kept up equals a fresh one");
}

template <class Range>
const auto& anyOf(const Range& range, Random& random) {
    return range[random.below(static_cast<int>(range.size()))];
}

/// Returns what openLevel() takes for each of the mode's levels.
std::vector<std::string> packLevelsOf(const Mode& mode, const QString& path) {
    Campaign campaign{.name = "Soak", .id = "soak"};
    Pack::Files files;
    std::vector<std::string> sources;
    for (const std::string& name : builtInLevelNames(mode.name)) {
        const std::string entry = name + ".coil";
        campaign.steps.push_back({entry});
        files[entry] = openLevelText(name);
        sources.push_back(campaignLevel(path, entry));
    }
    writeFile(path.toStdString(), Pack::bytesOf(campaign, files), FileKind::Pack);
    return sources;
}

Surface drawSurface(Random& random) {
    const int side = 20 + random.below(30);
    return anyOf(std::array{Surface::plane(side + 9, side), Surface::torus(side + 9, side),
                            Surface::cube(side / 2 + 4)},
                 random);
}

/// Lays short runs of any tiles that a level can hold, as far as its checks allow them.
void strewTerrain(Level& level, Random& random) {
    for (int runs = random.below(30); runs > 0; --runs) {
        std::vector<Cell> cells(1 + random.below(6));
        std::iota(cells.begin(), cells.end(), random.below(level.surface.cellCount() - 6));
        Level strewn = level;
        paint(strewn, cells, static_cast<Tile>(random.below(static_cast<int>(Tile::ShutGate))));
        if (std::ranges::count(checkLevel(strewn), Finding::Severity::Error, &Finding::severity) == 0)
            level = std::move(strewn);
    }
}

Setup drawSetup(const Mode& mode, const std::vector<std::string>& packed, bool isGenerated, Random& random) {
    const MatchOptions options{.bots = 1 + random.below(3), .seed = random.below(1 << 30)};
    Level level = isGenerated ? adjusted(openLevel(std::string(mode.name)), {.surface = drawSurface(random)})
                              : openLevel(anyOf(packed, random));
    for (int tries = random.below(5); tries > 0; --tries)
        if (const Twist& twist = anyOf(twists(), random); objectionTo(twist, level).empty())
            addTwists(level, std::array{std::string(twist.name)});
    if (const RuleSpec& guest = *anyOf(ruleBook(), random);
        random.below(2) == 0 && !usesRule(level, guest) && objectionTo(guest, rulesOf(level)).empty())
        level.extraRules.emplace_back(guest.name);
    Setup setup = makeSetup(level, options, random.below(2));
    if (isGenerated)
        strewTerrain(setup.level, random);
    if (random.below(3) == 0)
        std::ranges::generate(setup.teams, [&random] { return random.below(3); });
    return setup;
}

/// Returns how many ticks it lasted.
Tick play(const Setup& setup, Random& random) {
    Match match = startMatch(setup);
    Monkey monkey(random);
    std::vector<std::unique_ptr<Pilot>> bots;
    for (int seat = 0; seat < match.world().seatCount(); ++seat) {
        bots.push_back(makeBot(botKinds()[random.below(3)], match.world(), seat));
        match.setPilot(seat, setup.seats[seat] == Control::Bot ? bots.back().get() : &monkey);
    }
    std::string file;
    replay::Writer writer([&file](std::string_view bytes) { file += bytes; }, setup, {}, match.scene());
    IndexedScene view;
    view.apply(match.changes());
    Frame frame;
    frame.setLightsOn(true);

    while (!match.isOver() && match.scene().tick() < kLongestMatch) {
        if (const auto action =
                static_cast<Input::Action>(random.below(static_cast<int>(Input::Action::Count)));
            random.below(2 * kTicksPerSecond) == 0 && action != Input::Action::Quit)
            match.submit(random.below(kMaxSeats), {action});
        match.step();
        writer.add(match.changes(), match.taken(), match.answers());
        view.apply(match.changes());
        if (random.below(10) == 0) {
            frame.update(view);
            view.markDrawn();
            if (random.below(24) == 0) {
                require(view.scene() == match.scene(), "the Changes rebuild the Scene");
                checkBoard(match.world(), usesRule(setup.level, *findRule("powers")));
                checkFrame(view, frame);
            }
        }
    }
    writer.finish();
    const Replay replay(std::move(file), "the recording");
    Playback playback(replay);
    playback.seek(match.scene().tick());
    require(playback.scene().scene() == match.scene(), "the replay ends as the match did");
    require(rerun(replay, match.scene().tick())->scene() == match.scene(), "the Inputs give the same match");
    return match.scene().tick();
}

} // namespace

/// `bench_soak [HOURS [SEED]]`
int main(int argc, char** argv) {
    const double hours = argc > 1 ? std::stod(argv[1]) : 24;
    Random random(argc > 2 ? std::stoull(argv[2]) : 1, "soak");
    const QTemporaryDir folder;
    const double share = hours * kTicksPerHour / static_cast<double>(2 * modes().size());
    double played = 0;
    int matches = 0;
    int faults = 0;
    for (const Mode& mode : modes()) {
        const auto packed = packLevelsOf(mode, folder.filePath(QString::number(matches) + kPackSuffix));
        for (const bool isGenerated : {true, false}) {
            for (const double until = played + share; played < until && faults < 20; ++matches) {
                Setup setup;
                try {
                    setup = drawSetup(mode, packed, isGenerated, random);
                    played += play(setup, random);
                } catch (const std::exception& fault) {
                    ++faults;
                    std::cout << mode.name << ", " << setup.level.name << " on "
                              << textOf(setup.level.surface) << ", seed " << setup.seed;
                    for (const std::string& rule : setup.level.extraRules)
                        std::cout << ", with " << rule;
                    std::cout << ": " << fault.what() << '\n';
                }
            }
        }
    }
    Report report;
    Report::note("matches", matches, "");
    report.atLeast("game time", played / kTicksPerHour, hours, "hours");
    report.atMost("broken invariants and refusals", faults, 0, "");
    return report.exitStatus();
}
